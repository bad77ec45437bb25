target triple = "x86_64-pc-linux-gnu"

; The multiplication becomes an addition.
define void @change_stride(ptr %a, i64 %stride, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %row = mul nsw i64 %i, %stride
  %p = getelementptr inbounds i8, ptr %a, i64 %row
  store i8 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; One index serves both arrays and counts up to zero.
define void @change_copy(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %to = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Accesses that differ by a constant share a formula.
define void @change_fields(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds [3 x i32], ptr %a, i64 %i
  %q = getelementptr inbounds [3 x i32], ptr %a, i64 %i, i64 2
  %x = load i32, ptr %p
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The narrow twin of a counter is its truncation.
define void @change_twin(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = phi i32 [ 0, %entry ], [ %k.next, %loop ]
  store volatile i32 %k, ptr %a
  store volatile i64 %i, ptr %a
  %k.next = add i32 %k, 1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A value after the loop needs no counter of its own.
define i64 @change_final(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = phi i64 [ 5, %entry ], [ %k.next, %loop ]
  store volatile i8 0, ptr %a
  %k.next = add i64 %k, 7
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i64 [ %k.next, %loop ]
  ret i64 %last
}

; It already counts down to zero.
define void @keep_tight(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  %next = add i64 %i, -1
  %more = icmp ne i64 %next, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Nothing advances by a fixed step.
define void @keep_list(ptr %a) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %a, %entry ], [ %q, %loop ]
  %q = load ptr, ptr %p
  %more = icmp ne ptr %q, null
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
