@g = global i32 0

; Once it names @g, @set no longer writes only through its argument.
define internal void @set(ptr %p) memory(argmem: write) {
  store i32 1, ptr %p
  ret void
}

define i32 @caller() {
  call void @set(ptr @g) memory(argmem: write)
  %v = load i32, ptr @g
  ret i32 %v
}
