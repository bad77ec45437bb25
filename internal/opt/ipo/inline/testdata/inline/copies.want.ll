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

loop:                                             ; preds = %latch, %entry
  %wanted = call i1 @test()
  br i1 %wanted, label %body, label %latch

body:                                             ; preds = %loop
  %c = call i1 @test()
  br i1 %c, label %work, label %done

work:                                             ; preds = %body
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done

done:                                             ; preds = %work, %body
  br label %body.exit

body.exit:                                        ; preds = %done
  br label %latch

latch:                                            ; preds = %body.exit, %loop
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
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

loop:                                             ; preds = %latch, %entry
  %wanted = call i1 @test()
  br i1 %wanted, label %body, label %latch

body:                                             ; preds = %loop
  call void @wrapped(ptr %p)
  br label %latch

latch:                                            ; preds = %body, %loop
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @elsewhere(ptr %p) {
  call void @wrapped(ptr %p)
  call void @wrapped(ptr %p)
  call void @wrapped(ptr %p)
  ret void
}

define void @change_tight_loop(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop.exit, %other, %entry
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
  %blank = call i1 @test()
  br i1 %blank, label %loop, label %other

other:                                            ; preds = %loop.exit
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %other
  ret void
}

define void @keep_long_loop(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  call void @common(ptr %p)
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @common(ptr %p) {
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

define void @keep_outside_loops(ptr %p) {
  call void @common(ptr %p)
  call void @common(ptr %p)
  ret void
}
