; A call in a loop may cost more, but only if that leads to few copies, or if it is most of what the loop does.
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
  %wanted = call i1 @test()
  br i1 %wanted, label %body, label %latch
body:
  call void @once(ptr %p)
  br label %latch
latch:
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
  %wanted = call i1 @test()
  br i1 %wanted, label %body, label %latch
body:
  call void @wrapper(ptr %p)
  br label %latch
latch:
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

define void @change_tight_loop(ptr %p) {
entry:
  br label %loop
loop:
  call void @common(ptr %p)
  %blank = call i1 @test()
  br i1 %blank, label %loop, label %other
other:
  %more = call i1 @test()
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_long_loop(ptr %p) {
entry:
  br label %loop
loop:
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
exit:
  ret void
}

define void @common(ptr %p) {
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

define void @keep_outside_loops(ptr %p) {
  call void @common(ptr %p)
  call void @common(ptr %p)
  ret void
}
