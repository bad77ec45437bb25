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
