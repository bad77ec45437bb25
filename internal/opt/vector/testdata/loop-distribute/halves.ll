; flags: -pass-remarks
define void @change_checked(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %s = add i32 %x, %y
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %s, ptr %p1
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %z = load i32, ptr %r
  %t = mul i32 %z, 3
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_tied(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %s = add i32 %x, %y
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %s, ptr %p1
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %z = load i32, ptr %r
  %t = mul i32 %z, %x
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Both halves must see one value of the freeze.
define void @keep_freeze(i32 %k, ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %fixed = freeze i32 %k
  %u = add i32 %x, %y
  %s = add i32 %u, %fixed
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %s, ptr %p1
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %z = load i32, ptr %r
  %t = mul i32 %z, %fixed
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
