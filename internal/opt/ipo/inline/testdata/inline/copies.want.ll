declare void @effect(ptr)

declare i1 @test()

define void @once(ptr %p) {
  %c = call i1 @test()
  br i1 %c, label %work, label %done

work:                                             ; preds = %0
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done

done:                                             ; preds = %work, %0
  ret void
}

define void @change_one_copy(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop.exit, %entry
  %c = call i1 @test()
  br i1 %c, label %work, label %done

work:                                             ; preds = %loop
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done

done:                                             ; preds = %work, %loop
  br label %loop.exit

loop.exit:                                        ; preds = %done
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop.exit
  ret void
}

define void @wrapped(ptr %p) {
  %c = call i1 @test()
  br i1 %c, label %work, label %done

work:                                             ; preds = %0
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done

done:                                             ; preds = %work, %0
  ret void
}

define void @wrapper(ptr %p) {
  call void @wrapped(ptr %p)
  ret void
}

define void @change_wrapper_only(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  call void @wrapped(ptr %p)
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @elsewhere(ptr %p) {
  call void @wrapped(ptr %p)
  call void @wrapped(ptr %p)
  call void @wrapped(ptr %p)
  ret void
}
