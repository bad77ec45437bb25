define { i8, i1 } @change_cannot_overflow(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 100
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %0 = add nuw i8 %x, 100
  %r = insertvalue { i8, i1 } { i8 poison, i1 false }, i8 %0, 0
  ret { i8, i1 } %r

else:                                             ; preds = %entry
  ret { i8, i1 } zeroinitializer
}

define { i8, i1 } @keep_may_overflow(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 100
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 100)
  ret { i8, i1 } %r

else:                                             ; preds = %entry
  ret { i8, i1 } zeroinitializer
}

define i8 @change_cannot_saturate(i8 %x) {
entry:
  %guard = icmp ugt i8 %x, 9
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = sub nuw i8 %x, 10
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_may_saturate(i8 %x) {
entry:
  %guard = icmp ugt i8 %x, 8
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call i8 @llvm.usub.sat.i8(i8 %x, i8 10)
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_abs_of_positive(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, 0
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 %x

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_abs_of_negative(i8 %x) {
entry:
  %guard = icmp slt i8 %x, 0
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = sub i8 0, %x
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_abs_of_not_the_least(i8 %x) {
entry:
  %guard = icmp ne i8 %x, -128
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call i8 @llvm.abs.i8(i8 %x, i1 true)
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_abs(i8 %x) {
entry:
  %guard = icmp slt i8 %x, 5
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call i8 @llvm.abs.i8(i8 %x, i1 false)
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_three_way(i8 noundef %x, i8 noundef %y) {
entry:
  %guard = icmp slt i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 -1

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_three_way_of_the_other_reading(i8 noundef %x, i8 noundef %y) {
entry:
  %guard = icmp slt i8 %x, %y
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_minimum_is_first(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 %x

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_maximum_is_second(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 9

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_maximum_is_unsigned(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call i8 @llvm.umax.i8(i8 %x, i8 5)
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_maximum(i8 %x) {
entry:
  %guard = icmp slt i8 %x, 10
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = call i8 @llvm.smax.i8(i8 %x, i8 5)
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.abs.i8(i8, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.scmp.i8.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.smax.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ucmp.i8.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umin.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.usub.sat.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
