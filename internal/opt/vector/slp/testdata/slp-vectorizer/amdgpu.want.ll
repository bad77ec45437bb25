target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @change_shorts(ptr addrspace(1) %p) #0 {
  %1 = load <2 x i16>, ptr addrspace(1) %p, align 4
  %2 = mul <2 x i16> %1, %1
  store <2 x i16> %2, ptr addrspace(1) %p, align 4
  ret void
}

define void @change_halves(ptr addrspace(1) %p) #1 {
  %1 = load <2 x half>, ptr addrspace(1) %p, align 4
  %2 = fmul <2 x half> %1, %1
  store <2 x half> %2, ptr addrspace(1) %p, align 4
  ret void
}

define void @keep_before_gfx9(ptr addrspace(1) %p) #2 {
  %q = getelementptr inbounds i16, ptr addrspace(1) %p, i64 1
  %x = load i16, ptr addrspace(1) %p, align 4
  %y = load i16, ptr addrspace(1) %q
  %a = mul i16 %x, %x
  %b = mul i16 %y, %y
  store i16 %a, ptr addrspace(1) %p, align 4
  store i16 %b, ptr addrspace(1) %q
  ret void
}

define void @keep_words(ptr addrspace(1) %p) #0 {
  %q = getelementptr inbounds i32, ptr addrspace(1) %p, i64 1
  %x = load i32, ptr addrspace(1) %p, align 4
  %y = load i32, ptr addrspace(1) %q
  %a = mul i32 %x, %x
  %b = mul i32 %y, %y
  store i32 %a, ptr addrspace(1) %p, align 4
  store i32 %b, ptr addrspace(1) %q
  ret void
}

define void @keep_bytes(ptr addrspace(1) %p) #0 {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 1
  %x = load i8, ptr addrspace(1) %p, align 4
  %y = load i8, ptr addrspace(1) %q
  %a = mul i8 %x, %x
  %b = mul i8 %y, %y
  store i8 %a, ptr addrspace(1) %p, align 4
  store i8 %b, ptr addrspace(1) %q
  ret void
}

attributes #0 = { "target-cpu"="gfx900" }
attributes #1 = { "target-cpu"="gfx1100" }
attributes #2 = { "target-cpu"="gfx803" }
