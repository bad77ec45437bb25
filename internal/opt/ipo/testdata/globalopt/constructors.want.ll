@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init.1, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init.2, ptr null }]
@pair = global { i32, i32 } { i32 0, i32 6 }

declare void @unknown()

define internal fastcc void @set(ptr %p, i32 %x) unnamed_addr {
  %y = mul i32 %x, 3
  store i32 %y, ptr %p
  ret void
}

define internal void @__cxx_global_var_init.1() {
  call void @unknown()
  ret void
}

define internal void @__cxx_global_var_init.2() {
  call fastcc void @set(ptr @pair, i32 1)
  ret void
}
