; Function Attrs: memory(write, argmem: readwrite)
define internal void @change_clears(ptr %handle.val) #0 {
  store i32 0, ptr %handle.val
  ret void
}

define void @change_caller(ptr %handle) {
  %1 = load ptr, ptr %handle, align 8
  call void @change_clears(ptr %1) #0
  ret void
}

attributes #0 = { memory(write, argmem: readwrite) }
