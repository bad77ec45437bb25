; flags: -mtriple=x86_64 -mattr=+avx512vl,+avx512bw -force-vector-width=4 -force-vector-interleave=1 -pass-remarks

; The back end cannot mask an access through a 32-bit pointer, so these have no masked store, gather or folded tail.
define void @change_conditional_store(ptr addrspace(271) noalias %a, ptr noalias %b, i32 %n) "target-cpu"="skylake-avx512" {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %b, i32 %i
  %x = load i32, ptr %p
  %c = icmp slt i32 %x, 0
  br i1 %c, label %then, label %latch
then:
  %q = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %i
  store i32 %x, ptr addrspace(271) %q
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_lookup(ptr addrspace(271) noalias %a, ptr noalias %b, i32 %n) "target-cpu"="skylake-avx512" {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %b, i32 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %x
  %y = load i32, ptr addrspace(271) %q
  %z = mul i32 %y, %x
  store i32 %z, ptr %p
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_tail(ptr addrspace(271) noalias %a, ptr noalias %b, i32 %n) "target-cpu"="skylake-avx512" {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %b, i32 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %i
  store i32 %x, ptr addrspace(271) %q
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.vectorize.predicate.enable", i1 true}}
