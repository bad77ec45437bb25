target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = internal addrspace(3) global i32 poison

declare i32 @llvm.amdgcn.workitem.id.y()

declare i32 @llvm.amdgcn.workgroup.id.z()

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()

; Function Attrs: convergent nocallback
declare void @llvm.amdgcn.s.barrier() #0

declare void @unseen()

define internal i32 @needs_item_y() #1 {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  ret i32 %y
}

define amdgpu_kernel void @needs_item_y_and_group_z(ptr addrspace(1) %out) #2 {
  %y = call i32 @needs_item_y()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %sum = add i32 %y, %z
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define void @needs_item_y_through_a_cycle(i1 %again) #1 {
  br i1 %again, label %more, label %done

more:                                             ; preds = %0
  call void @needs_item_y_in_a_cycle()
  br label %done

done:                                             ; preds = %more, %0
  ret void
}

define void @needs_item_y_in_a_cycle() #1 {
  %y = call i32 @needs_item_y()
  call void @needs_item_y_through_a_cycle(i1 false)
  ret void
}

define linkonce_odr amdgpu_kernel void @needs_nothing() #3 {
  store i32 1, ptr addrspace(3) @shared
  call void @llvm.amdgcn.s.barrier()
  ret void
}

define void @needs_kernel_id_and_windows() #4 {
  store i32 1, ptr addrspace(3) @shared
  ret void
}

define ptr @needs_windows(ptr addrspace(5) %p) #5 {
  %flat = addrspacecast ptr addrspace(5) %p to ptr
  ret ptr %flat
}

define amdgpu_kernel void @needs_windows_for_a_constant(ptr addrspace(1) %out) #5 {
  store { ptr } { ptr addrspacecast (ptr addrspace(3) @shared to ptr) }, ptr addrspace(1) %out
  ret void
}

define ptr addrspace(4) @needs_implicit_arguments() #6 {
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

; Function Attrs: sanitize_address
define void @keep_sanitised() #7 {
  ret void
}

attributes #0 = { convergent nocallback }
attributes #1 = { "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" }
attributes #2 = { "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" }
attributes #3 = { "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" }
attributes #4 = { "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" }
attributes #5 = { "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" }
attributes #6 = { "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" }
attributes #7 = { sanitize_address }
