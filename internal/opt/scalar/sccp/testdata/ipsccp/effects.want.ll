@g = global i32 0

; Function Attrs: memory(write, inaccessiblemem: none, errnomem: none, target_mem0: none, target_mem1: none)
define internal void @set(ptr %p) #0 {
  store i32 1, ptr @g
  ret void
}

define i32 @caller() {
  call void @set(ptr @g) #0
  %v = load i32, ptr @g
  ret i32 %v
}

attributes #0 = { memory(write, inaccessiblemem: none, errnomem: none, target_mem0: none, target_mem1: none) }
