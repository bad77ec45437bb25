; flags: -pass-remarks
define void @change_phi_settles(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %first = phi i32 [ 1, %entry ], [ 0, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %first, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_test_flips(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %early = icmp ult i64 %i, 2
  %v = select i1 %early, i32 7, i32 9
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_flips_late(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %early = icmp ult i64 %i, 20
  %v = select i1 %early, i32 7, i32 9
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
