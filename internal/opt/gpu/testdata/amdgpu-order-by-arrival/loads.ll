target triple = "amdgcn-amd-amdhsa"

define i32 @change_loads_follow_their_uses(ptr addrspace(1) %p) {
  %a = load i32, ptr addrspace(1) %p
  %third = getelementptr i32, ptr addrspace(1) %p, i64 2
  %c = load i32, ptr addrspace(1) %third
  %second = getelementptr i32, ptr addrspace(1) %p, i64 1
  %b = load i32, ptr addrspace(1) %second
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
