target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent
declare void @barrier() #0

; Function Attrs: alwaysinline convergent
define void @controlled() #1 {
  %entry = call token @llvm.experimental.convergence.entry()
  call void @barrier() [ "convergencectrl"(token %entry) ]
  ret void
}

; Function Attrs: alwaysinline convergent
define void @uncontrolled() #1 {
  call void @barrier()
  ret void
}

; Function Attrs: convergent
define void @change_token_is_passed_on() #0 {
  %token = call token @llvm.experimental.convergence.anchor()
  call void @barrier() [ "convergencectrl"(token %token) ]
  ret void
}

; Function Attrs: convergent
define void @keep_no_token_to_pass() #0 {
  call void @controlled()
  ret void
}

; Function Attrs: convergent
define void @keep_no_token_to_take() #0 {
  %token = call token @llvm.experimental.convergence.anchor()
  call void @uncontrolled() [ "convergencectrl"(token %token) ]
  ret void
}

; Function Attrs: convergent
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent
declare token @llvm.experimental.convergence.anchor() #0

attributes #0 = { convergent }
attributes #1 = { alwaysinline convergent }
; warning: @keep_no_token_to_pass: cannot inline @controlled into @keep_no_token_to_pass as always_inline asks: @controlled would mix convergent calls that have tokens with those that have none
; warning: @keep_no_token_to_take: cannot inline @uncontrolled into @keep_no_token_to_take as always_inline asks: @uncontrolled would mix convergent calls that have tokens with those that have none
