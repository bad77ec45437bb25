target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define i32 @change_loads_follow_their_uses(ptr addrspace(1) %p) {
  %a = load i32, ptr addrspace(1) %p
  %second = getelementptr i32, ptr addrspace(1) %p, i64 1
  %b = load i32, ptr addrspace(1) %second
  %third = getelementptr i32, ptr addrspace(1) %p, i64 2
  %c = load i32, ptr addrspace(1) %third
  %ab = sub i32 %a, %b
  %abc = mul i32 %ab, %c
  ret i32 %abc
}

define i32 @keep_load_behind_a_store(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %c = load i32, ptr addrspace(1) %p
  store i32 1, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %bb = mul i32 %b, %b
  %bbc = sub i32 %bb, %c
  ret i32 %bbc
}

define i32 @keep_volatile_loads(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %c = load volatile i32, ptr addrspace(1) %p
  %b = load volatile i32, ptr addrspace(1) %q
  %bb = mul i32 %b, %b
  %bbc = sub i32 %bb, %c
  ret i32 %bbc
}
