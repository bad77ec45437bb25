target datalayout = "e-n8:16:32:64"

define i8 @change_narrow(i8 %x, i8 %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %product = mul i32 %a, %b
  %sum = add i32 %product, 7
  %r = trunc i32 %sum to i8
  ret i8 %r
}

define i32 @change_unread_bits(i32 %x, i32 %y) {
  %high = shl i32 %y, 8
  %both = or i32 %high, %x
  %r = and i32 %both, 255
  ret i32 %r
}

define i1 @change_range(i8 %c) {
  %from = icmp sge i8 %c, 48
  %to = icmp sle i8 %c, 57
  %digit = select i1 %from, i1 %to, i1 false
  ret i1 %digit
}

define i1 @keep_shielded_poison(i1 %c, i8 %x) {
  %small = icmp ult i8 %x, 10
  %both = select i1 %c, i1 %small, i1 false
  ret i1 %both
}

define i8 @change_clamp(i32 %x) {
  %outside = icmp ugt i32 %x, 255
  %negative = icmp slt i32 %x, 0
  %limit = select i1 %negative, i8 0, i8 -1
  %byte = trunc i32 %x to i8
  %r = select i1 %outside, i8 %limit, i8 %byte
  ret i8 %r
}

define i32 @change_byte_swap(i32 %x) {
  %b3 = shl i32 %x, 24
  %up = shl i32 %x, 8
  %b2 = and i32 %up, 16711680
  %down = lshr i32 %x, 8
  %b1 = and i32 %down, 65280
  %b0 = lshr i32 %x, 24
  %high = or i32 %b3, %b2
  %most = or i32 %high, %b1
  %r = or i32 %most, %b0
  ret i32 %r
}

define i1 @change_overflow_test(i8 %x, i8 %y) {
  %most = udiv i8 -1, %y
  %overflows = icmp ugt i8 %x, %most
  ret i1 %overflows
}

define i1 @change_three_way(i1 %c, i8 %x, i8 %y) {
  %by.sign = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  %by.size = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  %order = select i1 %c, i8 %by.sign, i8 %by.size
  %less = icmp slt i8 %order, 0
  ret i1 %less
}

define i32 @change_phi_and_sink(i1 %c, i32 %x, i32 %y) {
entry:
  %rare = mul i32 %x, %y
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %v = phi i32 [ %rare, %then ], [ 3, %entry ]
  %r = xor i32 %v, 6
  ret i32 %r
}

define <2 x i8> @change_lanes(<2 x i8> %v) {
  %x = extractelement <2 x i8> %v, i32 0
  %y = extractelement <2 x i8> %v, i32 1
  %half = insertelement <2 x i8> poison, i8 %y, i32 0
  %r = insertelement <2 x i8> %half, i8 %x, i32 1
  ret <2 x i8> %r
}

; The exit knows that this trip's %y is small. The phi holds the last trip's, whose high bits must be shifted in.
define i16 @change_shift_of_an_earlier_trip(i32 %start) {
entry:
  br label %loop
loop:
  %last = phi i64 [ 0, %entry ], [ %shifted, %latch ]
  %y = phi i32 [ %start, %entry ], [ %next, %latch ]
  %small = icmp ult i32 %y, 100
  br i1 %small, label %exit, label %latch
latch:
  %wide = sext i32 %y to i64
  %shifted = ashr i64 %wide, 3
  %next = lshr i32 %y, 20
  br label %loop
exit:
  %r = trunc i64 %last to i16
  ret i16 %r
}

define <2 x i1> @keep_poison_of_another_lane(<2 x i1> %c) {
  %moved = shufflevector <2 x i1> %c, <2 x i1> <i1 true, i1 false>, <2 x i32> <i32 1, i32 2>
  %r = select <2 x i1> %c, <2 x i1> %moved, <2 x i1> zeroinitializer
  ret <2 x i1> %r
}

; An undef %x may be smaller on the left than on the right.
define i8 @keep_difference_that_may_wrap(i8 %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = sub i8 %x, %part
  ret i8 %r
}

define i8 @change_difference_that_cannot_wrap(i8 noundef %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = sub i8 %x, %part
  ret i8 %r
}

define { i8, i1 } @keep_overflow_of_a_difference_that_may_wrap(i8 %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %part)
  ret { i8, i1 } %r
}

define { i8, i1 } @change_overflow_of_a_difference_that_cannot_wrap(i8 noundef %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %part)
  ret { i8, i1 } %r
}
