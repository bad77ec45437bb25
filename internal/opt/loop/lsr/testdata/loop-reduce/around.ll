target triple = "x86_64-pc-linux-gnu"

; The maximum goes back to being a comparison.
define void @change_max(ptr %a, i64 %m) {
entry:
  %n = call i64 @llvm.smax.i64(i64 %m, i64 1)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store volatile i64 %i, ptr %a
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A float counter takes the place of the conversion.
define void @change_shadow(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 9, %entry ], [ %next, %loop ]
  %x = sitofp i32 %i to float
  store volatile float %x, ptr %a
  %next = add nsw i32 %i, -1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A float cannot count this far exactly.
define void @keep_inexact(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 16777300, %entry ], [ %next, %loop ]
  %x = sitofp i32 %i to float
  store volatile float %x, ptr %a
  %next = add nsw i32 %i, -1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
