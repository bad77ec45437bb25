; @first runs a loop. @second gets as far as a call that cannot be run, so its store must not show, and @third must still come after it.
@squares = internal global [3 x i32] zeroinitializer
@end = internal global ptr null
@half_done = internal global i32 0
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 1, ptr @first, ptr null },
  { i32, ptr, ptr } { i32 2, ptr @keep_second, ptr null },
  { i32, ptr, ptr } { i32 3, ptr @keep_third, ptr null }]

declare void @outside()

define internal i32 @square(i32 %x) {
  %y = mul i32 %x, %x
  ret i32 %y
}

define internal void @first() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %p = phi ptr [ @squares, %entry ], [ %q, %loop ]
  %y = call i32 @square(i32 %i)
  store i32 %y, ptr %p
  %q = getelementptr i32, ptr %p, i64 1
  %next = add i32 %i, 1
  %more = icmp ne ptr %q, getelementptr (i8, ptr @squares, i64 12)
  br i1 %more, label %loop, label %exit
exit:
  store ptr %q, ptr @end
  ret void
}

define internal void @keep_second() {
  store i32 1, ptr @half_done
  call void @outside()
  ret void
}

define internal void @keep_third() {
  store i32 2, ptr @half_done
  ret void
}

declare void @show(ptr, ptr, ptr)

define i32 @main() {
  call void @show(ptr @squares, ptr @end, ptr @half_done)
  ret i32 0
}
