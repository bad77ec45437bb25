target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define i32 @change_stack(i64 %i) {
  %a = alloca [4 x i32]
  %1 = addrspacecast ptr %a to ptr addrspace(5)
  call void @llvm.lifetime.start.p0(ptr %a)
  %p = getelementptr inbounds i32, ptr addrspace(5) %1, i64 %i
  store i32 1, ptr addrspace(5) %p
  %x = load i32, ptr addrspace(5) %1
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
