; Start-up code reads what it has written: one member, two at once, and a member of one that it wrote whole.
@pairs = internal global [2 x { i32, i32 }] zeroinitializer
@one = internal global i32 0
@both = internal global i64 0
@inner = internal global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

define internal void @start() {
  store i32 1, ptr @pairs
  store i32 2, ptr getelementptr (i8, ptr @pairs, i64 4)
  store i32 9, ptr getelementptr (i8, ptr @pairs, i64 12)
  store { i32, i32 } { i32 3, i32 4 }, ptr getelementptr (i8, ptr @pairs, i64 8)
  %one = load i32, ptr getelementptr (i8, ptr @pairs, i64 4)
  store i32 %one, ptr @one
  %both = load i64, ptr getelementptr (i8, ptr @pairs, i64 4), align 4
  store i64 %both, ptr @both
  %inner = load i32, ptr getelementptr (i8, ptr @pairs, i64 12)
  store i32 %inner, ptr @inner
  ret void
}

declare void @show(ptr, ptr, ptr, ptr)

define i32 @main() {
  call void @show(ptr @pairs, ptr @one, ptr @both, ptr @inner)
  ret i32 0
}
