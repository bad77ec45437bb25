target triple = "x86_64-unknown-linux-gnu"

; Blocks that never run have no order in which definitions come before uses.
define void @keep_phis_of_dead_code(ptr %p, float %x, float %y) {
entry:
  br label %join
second:
  %a0 = fadd float %q0, 1.0
  %a1 = fadd float %q1, 2.0
  br label %join
first:
  %q0 = fdiv float %x, 3.0
  %q1 = fdiv float %y, 5.0
  br label %second
join:
  %v0 = phi float [ %x, %entry ], [ %a0, %second ]
  %v1 = phi float [ %y, %entry ], [ %a1, %second ]
  store float %v0, ptr %p
  %next = getelementptr float, ptr %p, i64 1
  store float %v1, ptr %next
  ret void
}
