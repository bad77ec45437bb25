@g = global i32 0

define i8 @change_unsigned(i8 %x, i8 %y) {
entry:
  %order = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  switch i8 %order, label %never [ i8 -1, label %less i8 0, label %equal i8 1, label %greater ], !prof !0
less:
  store volatile i8 1, ptr @g
  ret i8 %x
equal:
  store volatile i16 2, ptr @g
  ret i8 0
greater:
  store volatile i32 3, ptr @g
  ret i8 %y
never:
  unreachable
}

define i8 @change_signed_with_default(i8 %x, i8 %y) {
entry:
  %order = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  switch i8 %order, label %greater [ i8 -1, label %less i8 0, label %equal ]
less:
  store volatile i8 1, ptr @g
  ret i8 %x
equal:
  store volatile i16 2, ptr @g
  ret i8 0
greater:
  store volatile i32 3, ptr @g
  ret i8 %y
}

define i8 @change_arms_that_meet_are_last(i8 %x, i8 %y) {
entry:
  %order = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  switch i8 %order, label %never [ i8 -1, label %less i8 0, label %equal i8 1, label %greater ]
less:
  %next = add i8 %x, 1
  br label %equal
equal:
  %r = phi i8 [ %next, %less ], [ %y, %entry ]
  store volatile i8 %r, ptr @g
  ret i8 %r
greater:
  ret i8 7
never:
  unreachable
}

define void @keep_order_with_another_use(i8 %x, i8 %y) {
entry:
  %order = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  switch i8 %order, label %end [ i8 -1, label %less i8 0, label %equal ]
less:
  store volatile i8 %order, ptr @g
  br label %end
equal:
  store volatile i16 2, ptr @g
  br label %end
end:
  ret void
}

!0 = !{!"branch_weights", i32 0, i32 10, i32 20, i32 40}
