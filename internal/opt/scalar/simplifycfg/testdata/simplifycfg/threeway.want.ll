@g = global i32 0

define i8 @change_unsigned(i8 %x, i8 %y) {
entry:
  %0 = icmp eq i8 %x, %y
  br i1 %0, label %equal, label %entry.unequal, !prof !0

entry.unequal:                                    ; preds = %entry
  %1 = icmp ult i8 %x, %y
  br i1 %1, label %less, label %greater, !prof !1

less:                                             ; preds = %entry.unequal
  store volatile i8 1, ptr @g
  br label %common.ret

equal:                                            ; preds = %entry
  store volatile i16 2, ptr @g
  br label %common.ret

greater:                                          ; preds = %entry.unequal
  store volatile i32 3, ptr @g
  br label %common.ret

common.ret:                                       ; preds = %greater, %equal, %less
  %result = phi i8 [ %x, %less ], [ 0, %equal ], [ %y, %greater ]
  ret i8 %result
}

define i8 @change_signed_with_default(i8 %x, i8 %y) {
entry:
  %0 = icmp eq i8 %x, %y
  br i1 %0, label %equal, label %entry.unequal

entry.unequal:                                    ; preds = %entry
  %1 = icmp slt i8 %x, %y
  br i1 %1, label %less, label %greater

less:                                             ; preds = %entry.unequal
  store volatile i8 1, ptr @g
  br label %common.ret

equal:                                            ; preds = %entry
  store volatile i16 2, ptr @g
  br label %common.ret

greater:                                          ; preds = %entry.unequal
  store volatile i32 3, ptr @g
  br label %common.ret

common.ret:                                       ; preds = %greater, %equal, %less
  %result = phi i8 [ %x, %less ], [ 0, %equal ], [ %y, %greater ]
  ret i8 %result
}

define i8 @change_arms_that_meet_are_last(i8 %x, i8 %y) {
entry:
  %0 = icmp ugt i8 %x, %y
  br i1 %0, label %common.ret, label %entry.unequal

entry.unequal:                                    ; preds = %entry
  %1 = icmp ult i8 %x, %y
  %next = add i8 %x, 1
  %r = select i1 %1, i8 %next, i8 %y
  store volatile i8 %r, ptr @g
  br label %common.ret

common.ret:                                       ; preds = %entry.unequal, %entry
  %result = phi i8 [ %r, %entry.unequal ], [ 7, %entry ]
  ret i8 %result
}

define void @keep_order_with_another_use(i8 %x, i8 %y) {
entry:
  %order = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  switch i8 %order, label %end [
    i8 -1, label %less
    i8 0, label %equal
  ]

less:                                             ; preds = %entry
  store volatile i8 %order, ptr @g
  br label %end

equal:                                            ; preds = %entry
  store volatile i16 2, ptr @g
  br label %end

end:                                              ; preds = %equal, %less, %entry
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.scmp.i8.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ucmp.i8.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!"branch_weights", i32 20, i32 50}
!1 = !{!"branch_weights", i32 10, i32 40}
