; passes: loop(loop-idiom)
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_reflected(i32 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 1
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i16 @change_top_bit_first(i16 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i16 [ %start, %entry ], [ %r, %loop ]
  %top = icmp slt i16 %c, 0
  %s = shl i16 %c, 1
  %f = xor i16 %s, 4129
  %r = select i1 %top, i16 %f, i16 %s
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i16 [ %r, %loop ]
  ret i16 %result
}

define i8 @change_with_data_and_a_mask(i8 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ %start, %entry ], [ %r, %loop ]
  %d = phi i8 [ %byte, %entry ], [ %d.next, %loop ]
  %d.next = lshr i8 %d, 1
  %both = xor i8 %c, %d
  %low = and i8 %both, 1
  %mask = sub i8 0, %low
  %f = and i8 %mask, -116
  %s = lshr i8 %c, 1
  %r = xor i8 %s, %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i8 @keep_data_that_does_not_move(i8 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i8 [ %start, %entry ], [ %r, %loop ]
  %d = phi i8 [ %byte, %entry ], [ %d.next, %loop ]
  %d.next = xor i8 %d, 1
  %both = xor i8 %c, %d
  %low = and i8 %both, 1
  %f = mul i8 %low, -116
  %s = lshr i8 %c, 1
  %r = xor i8 %s, %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i32 @keep_nine_trips(i32 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 1
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_two_bits_tested(i32 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 3
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_sum(i32 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 1
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %g = xor i32 %s, 4
  %f = add i32 %g, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_high_bit_tested(i32 %start, i8 %byte) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c = phi i32 [ %start, %entry ], [ %r, %loop ]
  %low = and i32 %c, 16
  %clear = icmp eq i32 %low, 0
  %s = lshr i32 %c, 1
  %f = xor i32 %s, -306674912
  %r = select i1 %clear, i32 %s, i32 %f
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}
