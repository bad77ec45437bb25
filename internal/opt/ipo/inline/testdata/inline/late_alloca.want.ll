define void @change_alloca_after_the_call(i1 %c) {
  %buffer = alloca [4 x i32]
  br i1 %c, label %then, label %done

then:                                             ; preds = %0
  call void @use(ptr null)
  br label %done

done:                                             ; preds = %then, %0
  br label %1

1:                                                ; preds = %done
  call void @use(ptr %buffer)
  ret void
}

define void @maybe(i1 %c) {
  br i1 %c, label %then, label %done

then:                                             ; preds = %0
  call void @use(ptr null)
  br label %done

done:                                             ; preds = %then, %0
  ret void
}

declare void @use(ptr)
