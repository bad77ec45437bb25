target datalayout = "e-n8:16:32:64"

define i8 @change_narrow(i8 %x, i8 %y) {
  %1 = mul i8 %x, %y
  %r = add i8 %1, 7
  ret i8 %r
}

define i32 @change_unread_bits(i32 %x, i32 %y) {
  %r = and i32 %x, 255
  ret i32 %r
}

define i1 @change_range(i8 %c) {
  %1 = add i8 %c, -48
  %digit = icmp ult i8 %1, 10
  ret i1 %digit
}

define i1 @keep_shielded_poison(i1 %c, i8 %x) {
  %small = icmp ult i8 %x, 10
  %both = select i1 %c, i1 %small, i1 false
  ret i1 %both
}

define i8 @change_clamp(i32 %x) {
  %1 = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %2 = call i32 @llvm.umin.i32(i32 %1, i32 255)
  %r = trunc nuw i32 %2 to i8
  ret i8 %r
}

define i32 @change_byte_swap(i32 %x) {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

define i1 @change_overflow_test(i8 %x, i8 %y) {
  %1 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %y)
  %overflows = extractvalue { i8, i1 } %1, 1
  ret i1 %overflows
}

define i1 @change_three_way(i1 %c, i8 %x, i8 %y) {
  %less = icmp slt i8 %x, %y
  %less1 = icmp ult i8 %x, %y
  %less2 = select i1 %c, i1 %less, i1 %less1
  ret i1 %less2
}

define i32 @change_phi_and_sink(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  %rare = mul i32 %x, %y
  %r = xor i32 %rare, 6
  br label %join

join:                                             ; preds = %then, %entry
  %r1 = phi i32 [ %r, %then ], [ 5, %entry ]
  ret i32 %r1
}

define <2 x i8> @change_lanes(<2 x i8> %v) {
  %r = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i8> %r
}

define i16 @change_shift_of_an_earlier_trip(i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %last = phi i16 [ 0, %entry ], [ %1, %latch ]
  %y = phi i32 [ %start, %entry ], [ %next, %latch ]
  %small = icmp ult i32 %y, 100
  br i1 %small, label %exit, label %latch

latch:                                            ; preds = %loop
  %0 = lshr i32 %y, 3
  %1 = trunc i32 %0 to i16
  %next = lshr i32 %y, 20
  br label %loop

exit:                                             ; preds = %loop
  ret i16 %last
}

define <2 x i1> @keep_poison_of_another_lane(<2 x i1> %c) {
  %moved = shufflevector <2 x i1> %c, <2 x i1> <i1 true, i1 false>, <2 x i32> <i32 1, i32 2>
  %r = select <2 x i1> %c, <2 x i1> %moved, <2 x i1> zeroinitializer
  ret <2 x i1> %r
}

define i8 @keep_difference_that_may_wrap(i8 %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = sub i8 %x, %part
  ret i8 %r
}

define i8 @change_difference_that_cannot_wrap(i8 noundef %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = sub nuw i8 %x, %part
  ret i8 %r
}

define { i8, i1 } @keep_overflow_of_a_difference_that_may_wrap(i8 %x, i8 %n) {
  %part = lshr i8 %x, %n
  %r = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %part)
  ret { i8, i1 } %r
}

define { i8, i1 } @change_overflow_of_a_difference_that_cannot_wrap(i8 noundef %x, i8 %n) {
  %part = lshr i8 %x, %n
  %1 = sub nuw i8 %x, %part
  %r = insertvalue { i8, i1 } { i8 poison, i1 false }, i8 %1, 0
  ret { i8, i1 } %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.scmp.i8.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ucmp.i8.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bswap.i32(i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
