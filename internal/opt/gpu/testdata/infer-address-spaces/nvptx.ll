target triple = "nvptx64-nvidia-cuda"

define i32 @change_stack(i64 %i) {
  %a = alloca [4 x i32]
  call void @llvm.lifetime.start.p0(ptr %a)
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %p
  %x = load i32, ptr %a
  ret i32 %x
}

define i32 @keep_atomic_on_stack() {
  %a = alloca i32
  %x = atomicrmw add ptr %a, i32 1 monotonic
  ret i32 %x
}

define void @keep_cast_of_stack() {
  %a = alloca i32
  %p = addrspacecast ptr %a to ptr addrspace(5)
  store i32 1, ptr addrspace(5) %p
  ret void
}
