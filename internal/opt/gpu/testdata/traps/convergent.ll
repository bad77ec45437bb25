; passes: speculative-execution,early-cse,jump-threading,gvn,instcombine,loop-mssa(licm,simple-loop-unswitch<nontrivial>,loop-unroll<runtime>),simplifycfg<hoist-common-insts;sink-common-insts>
target triple = "amdgcn-amd-amdhsa"

declare void @llvm.amdgcn.s.barrier() convergent nocallback nounwind willreturn
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) convergent nocallback nounwind willreturn memory(none)

define i32 @keep_out_of_the_branch(i1 %c, i32 %v) {
entry:
  %all = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br i1 %c, label %some, label %done
some:
  %few = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  %sum = add i32 %all, %few
  br label %done
done:
  %r = phi i32 [ %sum, %some ], [ 0, %entry ]
  ret i32 %r
}

define i32 @keep_in_each_arm(i1 %c, i32 %v) {
entry:
  br i1 %c, label %left, label %right
left:
  %x = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br label %done
right:
  %y = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br label %done
done:
  %r = phi i32 [ %x, %left ], [ %y, %right ]
  ret i32 %r
}

define amdgpu_kernel void @keep_one_barrier_between_branches(i1 %c, ptr addrspace(1) %g) {
entry:
  br i1 %c, label %before, label %meet
before:
  store i32 1, ptr addrspace(1) %g
  br label %meet
meet:
  call void @llvm.amdgcn.s.barrier()
  br i1 %c, label %after, label %done
after:
  store i32 2, ptr addrspace(1) %g
  br label %done
done:
  ret void
}

define void @keep_one_loop(i1 %c, i32 %v, i32 %n, ptr addrspace(1) %g) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %v)
  br i1 %c, label %write, label %latch
write:
  store i32 %first, ptr addrspace(1) %g
  br label %latch
latch:
  call void @llvm.amdgcn.s.barrier()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}
