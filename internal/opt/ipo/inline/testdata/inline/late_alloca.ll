; The call splits the entry block. %buffer must stay in it, or it would no longer be part of the fixed frame.
define void @change_alloca_after_the_call(i1 %c) {
  call void @maybe(i1 %c)
  %buffer = alloca [4 x i32]
  call void @use(ptr %buffer)
  ret void
}

define void @maybe(i1 %c) {
  br i1 %c, label %then, label %done
then:
  call void @use(ptr null)
  br label %done
done:
  ret void
}

declare void @use(ptr)
