@table = constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define void @change_folds(ptr %a, i64 %n) {
entry:
  store volatile i32 27897, ptr %a
  store volatile i32 5610, ptr %a
  store volatile i32 11611, ptr %a
  store volatile i32 74188, ptr %a
  ret void
}

define void @keep_does_not(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %v0 = load i32, ptr %p
  %v1 = xor i32 %v0, 3
  %v2 = mul i32 %v1, 5
  %v3 = xor i32 %v2, 7
  %v4 = mul i32 %v3, 9
  %v5 = xor i32 %v4, 11
  %v6 = mul i32 %v5, 13
  %v7 = xor i32 %v6, 15
  %v8 = mul i32 %v7, 17
  store volatile i32 %v8, ptr %a
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_only_the_counter_folds(ptr %a, i32 %x) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v0 = load volatile i32, ptr %a
  %v1 = xor i32 %v0, %x
  store volatile i32 %v1, ptr %a
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
; @change_folds, loop %loop: loop-unroll-full: completely unrolled its 4 trips, since that folds their size from 44 to 4
; @keep_does_not, loop %loop: loop-unroll-full: 4 copies would have size 50, and the threshold is 20
; @keep_only_the_counter_folds, loop %loop: loop-unroll-full: 8 copies would have size 34, and the threshold is 20
