; A call in a loop may cost more, but only if that leads to few copies.
declare void @effect(ptr)
declare i1 @test()

define void @once(ptr %p) {
  %c = call i1 @test()
  br i1 %c, label %work, label %done
work:
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done
done:
  ret void
}

define void @change_one_copy(ptr %p) {
entry:
  br label %loop
loop:
  call void @once(ptr %p)
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @wrapped(ptr %p) {
  %c = call i1 @test()
  br i1 %c, label %work, label %done
work:
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done
done:
  ret void
}

define void @wrapper(ptr %p) {
  call void @wrapped(ptr %p)
  ret void
}

define void @change_wrapper_only(ptr %p) {
entry:
  br label %loop
loop:
  call void @wrapper(ptr %p)
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @elsewhere(ptr %p) {
  call void @wrapper(ptr %p)
  call void @wrapper(ptr %p)
  call void @wrapper(ptr %p)
  ret void
}
