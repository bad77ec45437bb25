; One counter is another's next value, which is not there yet at the top of the loop.
target triple = "i686-linux-gnu"

define i64 @f(ptr align 8 dereferenceable(64) %a, ptr %b, ptr %c, i8 %n0, i8 noundef %n1, i8 noundef %n2) {
entry:
  br label %loop6

loop6:
  %v5 = phi i8 [ %n0, %entry ], [ %t109, %join22 ]
  %v2 = phi i8 [ %n2, %entry ], [ %v5, %join22 ]
  %t14 = sext i8 %v5 to i64
  %t28 = add i8 %v5, %v5
  %t29 = icmp sgt i8 0, %t28
  br i1 %t29, label %next30, label %join22

next30:
  %t80 = add nuw i8 %v5, -28
  %t81 = and i8 0, %t80
  %t94 = call i8 @llvm.smin.i8(i8 0, i8 %v5)
  %t99 = and i8 %v5, 1
  %t100 = icmp eq i8 %t99, 1
  br label %join22

join22:
  %t109 = add i8 %v5, 1
  %t111 = icmp ult i8 %t109, 0
  br i1 %t111, label %loop6, label %exit4

exit4:
  %v2.6 = phi i8 [ %v5, %join22 ]
  ret i64 0
}
