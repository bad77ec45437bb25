declare void @effect(i8)

declare void @other()

define void @change_both_ends(i1 %c, ptr %p) {
entry:
  %x = load i8, ptr %p
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  call void @effect(i8 %x)
  br label %done

else:                                             ; preds = %entry
  call void @other()
  br label %done

done:                                             ; preds = %else, %then
  %0 = phi i8 [ 1, %then ], [ %x, %else ]
  store i8 %0, ptr %p
  ret void
}

define void @keep_different_callees(i1 %c, ptr %f) {
entry:
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  call void %f()
  br label %done

else:                                             ; preds = %entry
  call void @other()
  br label %done

done:                                             ; preds = %else, %then
  ret void
}

declare i32 @llvm.callbr.landingpad.i32(i32)

define i32 @keep_operand_of_unknown_intrinsic() {
entry:
  %a = callbr i32 asm "", "=r,!i"()
          to label %second [label %left]

second:                                           ; preds = %entry
  %b = callbr i32 asm "", "=r,!i"()
          to label %never [label %right]

never:                                            ; preds = %second
  unreachable

left:                                             ; preds = %entry
  %x = call i32 @llvm.callbr.landingpad.i32(i32 %a)
  br label %join

right:                                            ; preds = %second
  %y = call i32 @llvm.callbr.landingpad.i32(i32 %b)
  br label %join

join:                                             ; preds = %right, %left
  %r = phi i32 [ %x, %left ], [ %y, %right ]
  ret i32 %r
}
