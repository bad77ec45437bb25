target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@format = private addrspace(4) constant [11 x i8] c"%d: %s %%\0A\00"
@word = private addrspace(4) constant [5 x i8] c"gyre\00"

define i32 @change_constant(i32 %x) {
  %1 = call ptr addrspace(1) @__printf_alloc(i32 16)
  %2 = icmp eq ptr addrspace(1) %1, null
  %3 = sext i1 %2 to i32
  %4 = xor i1 %2, true
  br i1 %4, label %5, label %8

5:                                                ; preds = %0
  store i32 1, ptr addrspace(1) %1, align 4
  %6 = getelementptr i8, ptr addrspace(1) %1, i64 4
  store i32 %x, ptr addrspace(1) %6, align 4
  %7 = getelementptr i8, ptr addrspace(1) %1, i64 8
  store [8 x i8] c"gyre\00\00\00\00", ptr addrspace(1) %7, align 4
  br label %8

8:                                                ; preds = %0, %5
  ret i32 %3
}

define void @keep_variable(ptr addrspace(4) %format) {
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) %format)
  ret void
}

declare i32 @printf(ptr addrspace(4), ...)

; Function Attrs: nounwind
declare ptr addrspace(1) @__printf_alloc(i32) #0

attributes #0 = { nounwind }

!llvm.printf.fmts = !{!0}

!0 = !{!"1:2:4:8:%d\\72 %s %%\\n"}
; warning: @keep_variable: printf is left as a call, since its format is not a constant
