target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent nocallback nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #0

; Function Attrs: convergent nocallback nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #1

define i32 @keep_out_of_the_branch(i1 %c, i32 %v) {
entry:
  %all = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br i1 %c, label %some, label %done

some:                                             ; preds = %entry
  %few = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  %sum = add i32 %all, %few
  br label %done

done:                                             ; preds = %some, %entry
  %r = phi i32 [ %sum, %some ], [ 0, %entry ]
  ret i32 %r
}

define i32 @keep_in_each_arm(i1 %c, i32 %v) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  %x = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br label %done

right:                                            ; preds = %entry
  %y = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br label %done

done:                                             ; preds = %right, %left
  %r = phi i32 [ %x, %left ], [ %y, %right ]
  ret i32 %r
}

define amdgpu_kernel void @keep_one_barrier_between_branches(i1 %c, ptr addrspace(1) %g) {
entry:
  br i1 %c, label %before, label %meet

before:                                           ; preds = %entry
  store i32 1, ptr addrspace(1) %g
  br label %meet

meet:                                             ; preds = %before, %entry
  call void @llvm.amdgcn.s.barrier()
  br i1 %c, label %after, label %done

after:                                            ; preds = %meet
  store i32 2, ptr addrspace(1) %g
  br label %done

done:                                             ; preds = %after, %meet
  ret void
}

define void @keep_one_loop(i1 %c, i32 %v, i32 %n, ptr addrspace(1) %g) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br i1 %c, label %write, label %latch

write:                                            ; preds = %loop
  store i32 %first, ptr addrspace(1) %g
  br label %latch

latch:                                            ; preds = %write, %loop
  call void @llvm.amdgcn.s.barrier()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done

done:                                             ; preds = %latch
  ret void
}

attributes #0 = { convergent nocallback nounwind willreturn }
attributes #1 = { convergent nocallback nounwind willreturn memory(none) }
