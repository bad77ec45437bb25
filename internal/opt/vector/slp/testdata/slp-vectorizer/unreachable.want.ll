target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @keep_phis_of_dead_code(ptr %p, float %x, float %y) {
entry:
  br label %join

second:                                           ; preds = %first
  %a0 = fadd float %q0, 1.000000e+00
  %a1 = fadd float %q1, 2.000000e+00
  br label %join

first:                                            ; No predecessors!
  %q0 = fdiv float %x, 3.000000e+00
  %q1 = fdiv float %y, 5.000000e+00
  br label %second

join:                                             ; preds = %second, %entry
  %v0 = phi float [ %x, %entry ], [ %a0, %second ]
  %v1 = phi float [ %y, %entry ], [ %a1, %second ]
  store float %v0, ptr %p
  %next = getelementptr float, ptr %p, i64 1
  store float %v1, ptr %next
  ret void
}
