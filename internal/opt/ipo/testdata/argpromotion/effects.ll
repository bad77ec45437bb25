; Once the pointer is an argument, the store is to an argument's memory.
define internal void @change_clears(ptr %handle) memory(write, argmem: read) {
  %p = load ptr, ptr %handle
  store i32 0, ptr %p
  ret void
}

define void @change_caller(ptr %handle) {
  call void @change_clears(ptr %handle) memory(write, argmem: read)
  ret void
}
