; flags: -mtriple=x86_64 -pass-remarks

; After one trip the index is i - 1.
define void @change_one_behind(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %last = phi i64 [ 9, %entry ], [ %i, %loop ]
  %p = getelementptr inbounds i32, ptr %b, i64 %last
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; After two it is i - 2.
define void @change_two_behind(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %last = phi i64 [ 9, %entry ], [ %i, %loop ]
  %older = phi i64 [ 8, %entry ], [ %last, %loop ]
  %p = getelementptr inbounds i32, ptr %b, i64 %older
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A lagging value that is only stored costs nothing as it is.
define void @keep_no_index(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %last = phi i64 [ 9, %entry ], [ %i, %loop ]
  %q = getelementptr inbounds i64, ptr %a, i64 %i
  store i64 %last, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
