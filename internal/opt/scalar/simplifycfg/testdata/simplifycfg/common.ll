; passes: simplifycfg<hoist-common-insts;sink-common-insts>
declare void @effect(i8)
declare void @other()

define void @change_both_ends(i1 %c, ptr %p) {
entry:
  br i1 %c, label %then, label %else
then:
  %x = load i8, ptr %p
  call void @effect(i8 %x)
  store i8 1, ptr %p
  br label %done
else:
  %y = load i8, ptr %p
  call void @other()
  store i8 %y, ptr %p
  br label %done
done:
  ret void
}

define void @keep_different_callees(i1 %c, ptr %f) {
entry:
  br i1 %c, label %then, label %else
then:
  call void %f()
  br label %done
else:
  call void @other()
  br label %done
done:
  ret void
}

declare i32 @llvm.callbr.landingpad.i32(i32)

define i32 @keep_operand_of_unknown_intrinsic() {
entry:
  %a = callbr i32 asm "", "=r,!i"() to label %second [label %left]
second:
  %b = callbr i32 asm "", "=r,!i"() to label %never [label %right]
never:
  unreachable
left:
  %x = call i32 @llvm.callbr.landingpad.i32(i32 %a)
  br label %join
right:
  %y = call i32 @llvm.callbr.landingpad.i32(i32 %b)
  br label %join
join:
  %r = phi i32 [ %x, %left ], [ %y, %right ]
  ret i32 %r
}
