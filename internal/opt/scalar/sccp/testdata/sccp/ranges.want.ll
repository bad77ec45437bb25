define double @change_carried_remainder(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  %day = phi i32 [ 4000, %entry ], [ %next, %loop ]
  %product = mul nuw nsw i32 %day, 331
  %next = urem i32 %product, 36524
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %week = udiv i32 %next, 7
  %half = lshr i32 %week, 1
  %wide = zext nneg i32 %half to i64
  %r = uitofp nneg i64 %wide to double
  ret double %r
}

define i32 @change_count_of_some_trips(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %i.next, %loop ]
  %hits = phi i32 [ 0, %entry ], [ %next, %loop ]
  %hit = trunc i8 %i to i1
  %one.more = add nuw nsw i32 %hits, 1
  %next = select i1 %hit, i32 %one.more, i32 %hits
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r = udiv i32 %next, 4
  ret i32 %r
}

define i8 @keep_count_that_wraps(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r = sdiv i8 %i, 4
  ret i8 %r
}

define i8 @keep_negative_divisor(i8 %x, i8 %y) {
  %low = and i8 %x, 15
  %r = sdiv i8 %low, %y
  ret i8 %r
}

define i1 @change_cannot_overflow(i8 %x) {
  %low = and i8 %x, 15
  %pair = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %low, i8 8)
  ret i1 false
}

define i1 @keep_may_overflow(i8 %x) {
  %low = and i8 %x, 15
  %pair = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %low, i8 9)
  %overflow = extractvalue { i8, i1 } %pair, 1
  ret i1 %overflow
}

define i8 @change_member_round_a_loop(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %s = phi { i8, { i8, i8 } } [ { i8 0, { i8, i8 } { i8 0, i8 5 } }, %entry ], [ %t, %loop ]
  %i = extractvalue { i8, { i8, i8 } } %s, 1, 0
  %next = add i8 %i, 1
  %t = insertvalue { i8, { i8, i8 } } %s, i8 %next, 1, 0
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r = xor i8 5, %next
  ret i8 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
