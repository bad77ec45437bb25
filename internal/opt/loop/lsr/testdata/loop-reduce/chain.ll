target triple = "i686-linux-gnu"

; Unrolled code with few registers: each address comes from the one before.
define void @change_chain(ptr %a, ptr %b, i32 noundef %s, i32 %n) {
entry:
  %all = mul i32 %s, 12
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = mul i32 %i, %all
  %p0 = getelementptr i8, ptr %a, i32 %at
  store i8 0, ptr %p0
  %p1 = getelementptr i8, ptr %p0, i32 %s
  store i8 1, ptr %p1
  %p2 = getelementptr i8, ptr %p1, i32 %s
  store i8 2, ptr %p2
  %p3 = getelementptr i8, ptr %p2, i32 %s
  store i8 3, ptr %p3
  %p4 = getelementptr i8, ptr %p3, i32 %s
  store i8 4, ptr %p4
  %p5 = getelementptr i8, ptr %p4, i32 %s
  store i8 5, ptr %p5
  %p6 = getelementptr i8, ptr %p5, i32 %s
  store i8 6, ptr %p6
  %p7 = getelementptr i8, ptr %p6, i32 %s
  store i8 7, ptr %p7
  %p8 = getelementptr i8, ptr %p7, i32 %s
  store i8 8, ptr %p8
  %p9 = getelementptr i8, ptr %p8, i32 %s
  store i8 9, ptr %p9
  %p10 = getelementptr i8, ptr %p9, i32 %s
  store i8 10, ptr %p10
  %p11 = getelementptr i8, ptr %p10, i32 %s
  store i8 11, ptr %p11
  call void @other(ptr %a, ptr %b, i32 %n)
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

declare void @other(ptr, ptr, i32)
