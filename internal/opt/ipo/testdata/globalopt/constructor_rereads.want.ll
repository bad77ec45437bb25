@pairs = internal global [2 x { i32, i32 }] [{ i32, i32 } { i32 1, i32 2 }, { i32, i32 } { i32 3, i32 4 }]
@one = internal global i32 2
@both = internal global i64 12884901890
@inner = internal global i32 4

declare void @show(ptr, ptr, ptr, ptr)

define i32 @main() local_unnamed_addr {
  call void @show(ptr @pairs, ptr @one, ptr @both, ptr @inner)
  ret i32 0
}
