target triple = "amdgcn-amd-amdhsa"

@format = private addrspace(4) constant [11 x i8] c"%d: %s %%\0A\00"
@word = private addrspace(4) constant [5 x i8] c"gyre\00"

define i32 @change_constant(i32 %x) {
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 %x, ptr addrspace(4) @word)
  ret i32 %r
}

define void @keep_variable(ptr addrspace(4) %format) {
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) %format)
  ret void
}

declare i32 @printf(ptr addrspace(4), ...)
