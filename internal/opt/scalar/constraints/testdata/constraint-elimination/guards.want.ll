define i1 @change_signed_chain(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp slt i8 %x, %y
  %b = icmp sle i8 %y, %z
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 false

else:                                             ; preds = %entry
  ret i1 true
}

define i1 @keep_mixed_chain(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp slt i8 %x, %y
  %b = icmp ule i8 %y, %z
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp ult i8 %x, %z
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_signed_from_zero_is_unsigned(i8 %x, i8 %y) {
entry:
  %a = icmp sge i8 %x, 0
  %b = icmp slt i8 %x, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_unsigned_below_non_negative_is_signed(i8 %x, i8 %y) {
entry:
  %a = icmp sge i8 %y, 0
  %b = icmp ult i8 %x, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_unsigned_below_anything(i8 %x, i8 %y) {
entry:
  %guard = icmp ult i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp slt i8 %x, %y
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_same_sign(i8 %x, i8 %y) {
entry:
  %guard = icmp samesign ult i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_equal_then_ordered(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp eq i8 %x, %y
  %b = icmp slt i8 %y, %z
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_equal_from_both_sides(i8 %x, i8 %y) {
entry:
  %a = icmp ule i8 %x, %y
  %b = icmp uge i8 %x, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_unequal_from_order(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp ult i8 %x, %y
  %b = icmp ult i8 %y, %z
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_unequal_sharpens(i8 %x, i8 %y) {
entry:
  %a = icmp ule i8 %x, %y
  %b = icmp ne i8 %x, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_unequal_alone(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp ule i8 %x, %z
  %b = icmp ne i8 %x, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp ult i8 %x, %y
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_not_zero(i8 %x, i8 %y) {
entry:
  %a = icmp ne i8 %x, 0
  %b = icmp ule i8 %x, %y
  %guard = and i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @keep_either(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp ult i8 %x, %y
  %b = icmp ult i8 %y, %z
  %guard = or i1 %a, %b
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = icmp ule i8 %x, %y
  ret i1 %r

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_neither(i8 %x, i8 %y, i8 %z) {
entry:
  %a = icmp ult i8 %x, %y
  %b = icmp ult i8 %y, %z
  %either = or i1 %a, %b
  %guard = xor i1 %either, true
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i1 true

else:                                             ; preds = %entry
  ret i1 false
}

define i1 @change_after_assume(i8 %x, i8 %y) {
  %a = icmp ult i8 %x, %y
  call void @llvm.assume(i1 %a)
  ret i1 true
}

define i1 @keep_before_assume(i8 %x, i8 %y) {
  %r = icmp ule i8 %x, %y
  call void @use(i1 %r)
  %a = icmp ult i8 %x, %y
  call void @llvm.assume(i1 %a)
  ret i1 %r
}

define i1 @keep_after_join(i8 %x, i8 %y) {
entry:
  %a = icmp ult i8 %x, %y
  br i1 %a, label %then, label %join

then:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %then, %entry
  %r = icmp ule i8 %x, %y
  ret i1 %r
}

declare void @use(i1)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
