target triple = "amdgcn-amd-amdhsa"

define void @change_shorts(ptr addrspace(1) %p) "target-cpu"="gfx900" {
  %q = getelementptr inbounds i16, ptr addrspace(1) %p, i64 1
  %x = load i16, ptr addrspace(1) %p, align 4
  %y = load i16, ptr addrspace(1) %q
  %a = mul i16 %x, %x
  %b = mul i16 %y, %y
  store i16 %a, ptr addrspace(1) %p, align 4
  store i16 %b, ptr addrspace(1) %q
  ret void
}

define void @change_halves(ptr addrspace(1) %p) "target-cpu"="gfx1100" {
  %q = getelementptr inbounds half, ptr addrspace(1) %p, i64 1
  %x = load half, ptr addrspace(1) %p, align 4
  %y = load half, ptr addrspace(1) %q
  %a = fmul half %x, %x
  %b = fmul half %y, %y
  store half %a, ptr addrspace(1) %p, align 4
  store half %b, ptr addrspace(1) %q
  ret void
}

define void @keep_before_gfx9(ptr addrspace(1) %p) "target-cpu"="gfx803" {
  %q = getelementptr inbounds i16, ptr addrspace(1) %p, i64 1
  %x = load i16, ptr addrspace(1) %p, align 4
  %y = load i16, ptr addrspace(1) %q
  %a = mul i16 %x, %x
  %b = mul i16 %y, %y
  store i16 %a, ptr addrspace(1) %p, align 4
  store i16 %b, ptr addrspace(1) %q
  ret void
}

define void @keep_words(ptr addrspace(1) %p) "target-cpu"="gfx900" {
  %q = getelementptr inbounds i32, ptr addrspace(1) %p, i64 1
  %x = load i32, ptr addrspace(1) %p, align 4
  %y = load i32, ptr addrspace(1) %q
  %a = mul i32 %x, %x
  %b = mul i32 %y, %y
  store i32 %a, ptr addrspace(1) %p, align 4
  store i32 %b, ptr addrspace(1) %q
  ret void
}

define void @keep_bytes(ptr addrspace(1) %p) "target-cpu"="gfx900" {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 1
  %x = load i8, ptr addrspace(1) %p, align 4
  %y = load i8, ptr addrspace(1) %q
  %a = mul i8 %x, %x
  %b = mul i8 %y, %y
  store i8 %a, ptr addrspace(1) %p, align 4
  store i8 %b, ptr addrspace(1) %q
  ret void
}
