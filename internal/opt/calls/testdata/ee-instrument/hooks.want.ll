target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_both() {
  call void @mcount()
  %1 = call ptr @llvm.returnaddress(i32 0)
  call void @__cyg_profile_func_exit(ptr @change_both, ptr %1)
  ret void
}

define void @keep_for_later() #0 {
  ret void
}

declare void @__cyg_profile_func_exit(ptr, ptr)

declare ptr @llvm.returnaddress(i32)

declare void @mcount()

attributes #0 = { "instrument-function-entry-inlined"="mcount" }
