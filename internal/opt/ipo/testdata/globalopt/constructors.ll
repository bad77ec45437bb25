@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init.1, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init.2, ptr null }]
@pair = global { i32, i32 } zeroinitializer
declare void @unknown()

define internal void @set(ptr %p, i32 %x) {
  %y = mul i32 %x, 3
  store i32 %y, ptr %p
  ret void
}

define internal void @__cxx_global_var_init() {
  call void @set(ptr getelementptr (i8, ptr @pair, i64 4), i32 2)
  ret void
}

define internal void @__cxx_global_var_init.1() {
  call void @unknown()
  ret void
}

define internal void @__cxx_global_var_init.2() {
  call void @set(ptr @pair, i32 1)
  ret void
}
