target triple = "aarch64-linux-gnu"
; flags: -mattr=+sve

; The offset of a whole vector is an immediate.
define void @change_scalable(ptr %a, i64 %n) {
entry:
  %vscale = call i64 @llvm.vscale.i64()
  %size = shl i64 %vscale, 4
  %both = shl i64 %vscale, 5
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = mul i64 %i, %both
  %p = getelementptr i8, ptr %a, i64 %at
  %q = getelementptr i8, ptr %p, i64 %size
  %x = load <vscale x 4 x i32>, ptr %p
  store <vscale x 4 x i32> %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
