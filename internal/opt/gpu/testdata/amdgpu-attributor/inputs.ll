target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global i32 poison

declare i32 @llvm.amdgcn.workitem.id.y()
declare i32 @llvm.amdgcn.workgroup.id.z()
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
declare void @llvm.amdgcn.s.barrier() convergent nocallback
declare void @unseen()

define internal i32 @needs_item_y() {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  ret i32 %y
}

define amdgpu_kernel void @needs_item_y_and_group_z(ptr addrspace(1) %out) {
  %y = call i32 @needs_item_y()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %sum = add i32 %y, %z
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define void @needs_item_y_through_a_cycle(i1 %again) {
  br i1 %again, label %more, label %done
more:
  call void @needs_item_y_in_a_cycle()
  br label %done
done:
  ret void
}

define void @needs_item_y_in_a_cycle() {
  %y = call i32 @needs_item_y()
  call void @needs_item_y_through_a_cycle(i1 false)
  ret void
}

define linkonce_odr amdgpu_kernel void @needs_nothing() {
  store i32 1, ptr addrspace(3) @shared
  call void @llvm.amdgcn.s.barrier()
  ret void
}

define void @needs_kernel_id_and_windows() {
  store i32 1, ptr addrspace(3) @shared
  ret void
}

define ptr @needs_windows(ptr addrspace(5) %p) {
  %flat = addrspacecast ptr addrspace(5) %p to ptr
  ret ptr %flat
}

define amdgpu_kernel void @needs_windows_for_a_constant(ptr addrspace(1) %out) {
  store { ptr } { ptr addrspacecast (ptr addrspace(3) @shared to ptr) }, ptr addrspace(1) %out
  ret void
}

define ptr addrspace(4) @needs_implicit_arguments() {
  %p = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  ret ptr addrspace(4) %p
}

define void @keep_unseen_callee() {
  call void @unseen()
  ret void
}

define void @keep_indirect_call(ptr %f) {
  call void %f()
  ret void
}

define void @keep_assembly() {
  call void asm sideeffect "s_nop 0", ""()
  ret void
}

define weak void @keep_replaceable() {
  ret void
}

define void @keep_replaceable_callee() {
  call void @keep_replaceable()
  ret void
}

define void @keep_sanitised() sanitize_address {
  ret void
}
