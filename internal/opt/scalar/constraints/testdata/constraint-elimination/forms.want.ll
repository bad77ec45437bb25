define i1 @change_sum(i8 %x, i8 %y, i8 %z) {
entry:
  %s = add nsw i8 %x, %y
  %a = icmp sle i8 %s, %z
  %b = icmp sgt i8 %y, 0
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_sum_with_the_other_flag(i8 %x, i8 %y, i8 %z) {
entry:
  %s = add nuw i8 %x, %y
  %a = icmp sle i8 %s, %z
  %b = icmp sgt i8 %y, 0
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp slt i8 %x, %z
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_difference(i8 %x, i8 %y, i8 %z) {
entry:
  %d = sub nuw i8 %x, %y
  %guard = icmp ugt i8 %d, %z
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_disjoint_or(i8 %x, i8 %y) {
entry:
  %s = or disjoint i8 %x, 3
  %guard = icmp ule i8 %s, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_multiples(i8 %x, i8 %y) {
entry:
  %guard = icmp ult i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = mul nuw i8 %x, 4
  %b = shl nuw i8 %y, 2
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_multiples_that_may_wrap(i8 %x, i8 %y) {
entry:
  %guard = icmp ult i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = mul nuw i8 %x, 4
  %b = shl i8 %y, 2
  %r = icmp ult i8 %a, %b
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_only_for_integers(i8 %x, i8 %y) {
entry:
  %a = shl nuw i8 %x, 2
  %b = shl nuw i8 %y, 2
  %guard = icmp ult i8 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %end = add nuw i8 %a, 4
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_extensions(i8 %x, i8 %y) {
entry:
  %guard = icmp slt i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_the_other_extension(i8 %x, i8 %y) {
entry:
  %guard = icmp slt i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %r = icmp slt i16 %a, %b
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_exact_truncation(i16 %x, i16 %y) {
entry:
  %guard = icmp ult i16 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = trunc nuw i16 %x to i8
  %b = trunc nuw i16 %y to i8
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_truncation(i16 %x, i16 %y) {
entry:
  %guard = icmp ult i16 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = trunc nuw i16 %x to i8
  %b = trunc i16 %y to i8
  %r = icmp ult i8 %a, %b
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_decrement(i8 %x, i8 %y) {
entry:
  %guard = icmp ult i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %last = add i8 %y, -1
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_decrement_that_may_wrap(i8 %x, i8 %y) {
entry:
  %guard = icmp ule i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %before = add i8 %x, -1
  %r = icmp ult i8 %before, %y
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_large_constant(i64 %x, i64 %y) {
entry:
  %a = icmp ult i64 %x, %y
  %b = icmp ult i64 %y, 1099511627776
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_constant_too_large_for_a_form(i64 %x, i64 %y) {
entry:
  %a = icmp ult i64 %x, %y
  %b = icmp ult i64 %y, -2
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp ult i64 %x, 100
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_addresses(ptr %p, i64 %i, i64 %n) {
entry:
  %guard = icmp ult i64 %i, %n
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = getelementptr nuw i32, ptr %p, i64 %i
  %b = getelementptr nuw i32, ptr %p, i64 %n
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_addresses_that_may_wrap(ptr %p, i64 %i, i64 %n) {
entry:
  %guard = icmp ult i64 %i, %n
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %a = getelementptr i32, ptr %p, i64 %i
  %b = getelementptr i32, ptr %p, i64 %n
  %r = icmp ult ptr %a, %b
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i8 @change_minimum_decided(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp ult i8 %x, %z
  %b = icmp ult i8 %z, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 %x

else:                                             ; preds = %entry
  ret i8 0
}

define i1 @change_minimum_bounds(i8 %x, i8 %y, i8 %z) {
entry:
  %guard = icmp ult i8 %y, %z
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %m = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_remainder(i8 %x, i8 %y) {
  %m = urem i8 %x, %y
  ret i1 true
}

define i1 @keep_flag_of_an_unused_result(i8 %x, i8 %y) {
entry:
  %s = add nuw i8 %x, 1
  %m = call i8 @llvm.umax.i8(i8 %s, i8 %y)
  %guard = icmp ule i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp ugt i8 %m, 0
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umin.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
