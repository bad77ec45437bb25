define i8 @change_add_cannot_wrap(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 100
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = add nuw nsw i8 %x, 20
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_add_wraps_only_signed(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 100
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = add nuw i8 %x, 50
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_add_may_wrap(i8 %x) {
entry:
  %guard = icmp ult i8 %x, -56
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = add i8 %x, 100
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_shift_loses_nothing(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 16
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = shl nuw nsw i8 %x, 3
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_ashr(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, -1
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = lshr exact i8 %x, 2
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_ashr_of_minus_one(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, -2
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = ashr i8 %x, 2
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_idle_mask(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 16
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 %x

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_mask(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 17
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = and i8 %x, 15
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i16 @change_sext(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, -1
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = zext nneg i8 %x to i16
  ret i16 %r

else:                                             ; preds = %entry
  ret i16 0
}

define i16 @keep_sext(i8 %x) {
entry:
  %guard = icmp slt i8 %x, 9
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = sext i8 %x to i16
  ret i16 %r

else:                                             ; preds = %entry
  ret i16 0
}

define float @change_sitofp(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, -1
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = uitofp nneg i8 %x to float
  ret float %r

else:                                             ; preds = %entry
  ret float 0.000000e+00
}

define i16 @change_zext_is_nneg(i8 %x) {
entry:
  %guard = icmp ult i8 %x, -128
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = zext nneg i8 %x to i16
  ret i16 %r

else:                                             ; preds = %entry
  ret i16 0
}

define i8 @change_trunc_unsigned_only(i16 %x) {
entry:
  %guard = icmp ult i16 %x, 256
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = trunc nuw i16 %x to i8
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_trunc(i16 %x) {
entry:
  %guard = icmp ult i16 %x, 257
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = trunc i16 %x to i8
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i1 @change_comparison_decided(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_comparison(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp ult i8 %x, 9
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_comparison_is_unsigned(i8 noundef %x, i8 noundef %y) {
entry:
  %a = icmp sgt i8 %x, 0
  %b = icmp sgt i8 %y, 0
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp samesign ult i8 %x, %y
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i8 @change_select_decided(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 %x

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_only_used_in_an_arm(i8 noundef %x) {
  %small = icmp ult i8 %x, 10
  %sum = add nuw nsw i8 %x, 1
  %r = select i1 %small, i8 %sum, i8 0
  ret i8 %r
}

define i8 @keep_arm_of_what_may_be_undef(i8 %x) {
  %small = icmp ult i8 %x, 10
  %sum = add i8 %x, 1
  %r = select i1 %small, i8 %sum, i8 0
  ret i8 %r
}

define i8 @keep_arm_that_is_used_elsewhere(i8 noundef %x, ptr %p) {
  %small = icmp ult i8 %x, 10
  %sum = add i8 %x, 1
  store i8 %sum, ptr %p
  %r = select i1 %small, i8 %sum, i8 0
  ret i8 %r
}
