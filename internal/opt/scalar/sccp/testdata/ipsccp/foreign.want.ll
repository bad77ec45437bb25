target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@set_by_host = internal addrspace(1) externally_initialized global i32 0
@shared = internal addrspace(3) global i32 0
@two_names = internal addrspace(1) global i32 0
@own = thread_local global i32 0
@whose = internal global { ptr, i32 } undef

define i32 @keep_set_by_host() {
  %v = load i32, ptr addrspace(1) @set_by_host
  ret i32 %v
}

define i32 @keep_shared() {
  %v = load i32, ptr addrspace(3) @shared
  ret i32 %v
}

define i32 @keep_two_names() {
  store i32 1, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @two_names, i64 4) to ptr), i64 -4)
  %v = load i32, ptr addrspace(1) @two_names
  ret i32 %v
}

define void @keep_publishing(i32 %n) {
  %pair = insertvalue { ptr, i32 } { ptr @own, i32 0 }, i32 %n, 1
  store { ptr, i32 } %pair, ptr @whose
  ret void
}

define ptr @keep_member_of_another_thread() {
  %pair = load { ptr, i32 }, ptr @whose
  %p = extractvalue { ptr, i32 } %pair, 0
  ret ptr %p
}
