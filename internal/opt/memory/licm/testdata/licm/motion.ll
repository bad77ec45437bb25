; flags: -pass-remarks
declare void @may_stop() memory(inaccessiblemem: readwrite)

define void @change_hoist(ptr noalias %a, ptr %scale, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = load i32, ptr %scale
  %q = udiv i32 %k, %d
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %q, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i64 @change_sink_and_regroup(i64 %a, i64 %b, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = xor i64 %i, %a
  %y = xor i64 %x, %b
  store volatile i64 %y, ptr %p
  %square = mul i64 %i, %i
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %square
}

define void @change_promote(ptr %sum, ptr noalias %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %old = load i32, ptr %sum
  %new = add i32 %old, %x
  store i32 %new, ptr %sum
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Another thread may use %count if it is never written here, so the store stays; only the load goes.
define void @change_conditional_store(ptr align 4 dereferenceable(4) %count, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp ugt i64 %i, %n
  br i1 %hit, label %bump, label %latch
bump:
  %old = load i32, ptr %count
  %new = add i32 %old, 1
  store i32 %new, ptr %count
  br label %latch
latch:
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_may_alias(ptr %a, ptr %scale) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = load i32, ptr %scale
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %k, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_behind_call(ptr noalias %a, ptr noalias %scale, i32 %x, i32 %d) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @may_stop()
  %k = load i32, ptr %scale
  %q = udiv i32 %x, %d
  %v = add i32 %k, %q
  store i32 %v, ptr %a
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The scope begins afresh in each iteration, so one iteration's store may change what a later one loads.
define void @keep_scope_of_one_iteration(ptr align 4 dereferenceable(4) %p, ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %hit = icmp ugt i64 %i, %n
  br i1 %hit, label %read, label %latch
read:
  %x = load i32, ptr %p, !alias.scope !0
  br label %latch
latch:
  %v = phi i32 [ %x, %read ], [ 9, %loop ]
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %to, !noalias !0
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
