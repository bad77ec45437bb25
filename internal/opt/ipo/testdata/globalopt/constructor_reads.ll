; A constructor of another module may come first, by its priority, and set @config.
@config = global i32 1
@derived = global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_GLOBAL__sub_I_f.cpp, ptr null }]

define internal void @_GLOBAL__sub_I_f.cpp() {
  call void @keep_deriving()
  ret void
}

define internal fastcc void @keep_deriving() unnamed_addr {
  %x = load i32, ptr @config
  store i32 %x, ptr @derived
  ret void
}
