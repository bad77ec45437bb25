target triple = "amdgcn-amd-amdhsa"

declare void @barrier() convergent

define void @controlled() alwaysinline convergent {
  %entry = call token @llvm.experimental.convergence.entry()
  call void @barrier() [ "convergencectrl"(token %entry) ]
  ret void
}

define void @uncontrolled() alwaysinline convergent {
  call void @barrier()
  ret void
}

define void @change_token_is_passed_on() convergent {
  %token = call token @llvm.experimental.convergence.anchor()
  call void @controlled() [ "convergencectrl"(token %token) ]
  ret void
}

define void @keep_no_token_to_pass() convergent {
  call void @controlled()
  ret void
}

define void @keep_no_token_to_take() convergent {
  %token = call token @llvm.experimental.convergence.anchor()
  call void @uncontrolled() [ "convergencectrl"(token %token) ]
  ret void
}

declare token @llvm.experimental.convergence.entry() convergent
declare token @llvm.experimental.convergence.anchor() convergent
