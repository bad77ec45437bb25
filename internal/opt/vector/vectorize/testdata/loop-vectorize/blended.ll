; flags: -mtriple=x86_64 -pass-remarks

; Every trip writes a[i], so the lanes that skip the second store may write back what is there.
define void @change_stored_anyway(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %q = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %q
  %neg = icmp slt i8 %x, 0
  br i1 %neg, label %then, label %latch
then:
  store i8 %x, ptr %q
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Another thread may be reading the elements that this one only reads.
define void @keep_only_loaded(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %q = getelementptr inbounds i8, ptr %a, i64 %i
  %old = load i8, ptr %q
  %neg = icmp slt i8 %x, 0
  br i1 %neg, label %then, label %latch
then:
  store i8 %x, ptr %q
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A sanitiser would see reads that the source does not make.
define void @keep_sanitized(ptr noalias %a, ptr noalias %b, i64 %n) sanitize_memory {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %neg = icmp slt i8 %x, 0
  %q = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %q
  br i1 %neg, label %then, label %latch
then:
  store i8 %x, ptr %q
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
