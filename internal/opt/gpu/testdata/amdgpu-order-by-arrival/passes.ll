target triple = "amdgcn-amd-amdhsa"

declare void @llvm.amdgcn.s.barrier() convergent

define void @change_two_passes(ptr addrspace(1) %p) {
  %p0 = getelementptr i32, ptr addrspace(1) %p, i64 0
  %x0 = load i32, ptr addrspace(1) %p0
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %x1 = load i32, ptr addrspace(1) %p1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i64 2
  %x2 = load i32, ptr addrspace(1) %p2
  %p3 = getelementptr i32, ptr addrspace(1) %p, i64 3
  %x3 = load i32, ptr addrspace(1) %p3
  %s1 = add i32 %x0, %x1
  %s2 = add i32 %s1, %x2
  %s3 = add i32 %s2, %x3
  %m1 = mul i32 %x0, %x1
  %m2 = mul i32 %m1, %x2
  %m3 = mul i32 %m2, %x3
  %r = xor i32 %s3, %m3
  store i32 %r, ptr addrspace(1) %p
  ret void
}

define void @keep_across_barrier(ptr addrspace(1) %p) {
  %p0 = getelementptr i32, ptr addrspace(1) %p, i64 0
  %x0 = load i32, ptr addrspace(1) %p0
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %x1 = load i32, ptr addrspace(1) %p1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i64 2
  %x2 = load i32, ptr addrspace(1) %p2
  %p3 = getelementptr i32, ptr addrspace(1) %p, i64 3
  %x3 = load i32, ptr addrspace(1) %p3
  %s1 = add i32 %x0, %x1
  %s2 = add i32 %s1, %x2
  %s3 = add i32 %s2, %x3
  call void @llvm.amdgcn.s.barrier()
  %m1 = mul i32 %x0, %x1
  %m2 = mul i32 %m1, %x2
  %m3 = mul i32 %m2, %x3
  %r = xor i32 %s3, %m3
  store i32 %r, ptr addrspace(1) %p
  ret void
}

define void @keep_large_batch(ptr addrspace(1) %p) {
  %p0 = getelementptr <8 x i32>, ptr addrspace(1) %p, i64 0
  %x0 = load <8 x i32>, ptr addrspace(1) %p0
  %p1 = getelementptr <8 x i32>, ptr addrspace(1) %p, i64 1
  %x1 = load <8 x i32>, ptr addrspace(1) %p1
  %p2 = getelementptr <8 x i32>, ptr addrspace(1) %p, i64 2
  %x2 = load <8 x i32>, ptr addrspace(1) %p2
  %p3 = getelementptr <8 x i32>, ptr addrspace(1) %p, i64 3
  %x3 = load <8 x i32>, ptr addrspace(1) %p3
  %s1 = add <8 x i32> %x0, %x1
  %s2 = add <8 x i32> %s1, %x2
  %s3 = add <8 x i32> %s2, %x3
  %m1 = mul <8 x i32> %x0, %x1
  %m2 = mul <8 x i32> %m1, %x2
  %m3 = mul <8 x i32> %m2, %x3
  %r = xor <8 x i32> %s3, %m3
  store <8 x i32> %r, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @keep_uniform_loads(ptr addrspace(1) %p) {
  %p0 = getelementptr i32, ptr addrspace(1) %p, i64 0
  %x0 = load i32, ptr addrspace(1) %p0
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %x1 = load i32, ptr addrspace(1) %p1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i64 2
  %x2 = load i32, ptr addrspace(1) %p2
  %p3 = getelementptr i32, ptr addrspace(1) %p, i64 3
  %x3 = load i32, ptr addrspace(1) %p3
  %s1 = add i32 %x0, %x1
  %s2 = add i32 %s1, %x2
  %s3 = add i32 %s2, %x3
  %m1 = mul i32 %x0, %x1
  %m2 = mul i32 %m1, %x2
  %m3 = mul i32 %m2, %x3
  %r = xor i32 %s3, %m3
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; Each sum is used up at once. In order of arrival all three would be live together.
define i32 @keep_more_registers(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %x = load i32, ptr addrspace(1) %p
  %y = load i32, ptr addrspace(1) %q
  %a1 = add i32 %x, 1
  %m1 = mul i32 %a1, %y
  %a2 = add i32 %x, 2
  %m2 = mul i32 %a2, %m1
  %a3 = add i32 %x, 3
  %m3 = mul i32 %a3, %m2
  %r = xor i32 %m3, %x
  ret i32 %r
}
