; Function Attrs: memory(inaccessiblemem: readwrite)
declare void @may_stop() #0

define void @change_hoist(ptr noalias %a, ptr %scale, i32 %d) {
entry:
  %k = load i32, ptr %scale
  %q = udiv i32 %k, %d
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %q, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define i64 @change_sink_and_regroup(i64 %a, i64 %b, ptr %p) {
entry:
  %0 = xor i64 %a, %b
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %y = xor i64 %i, %0
  store volatile i64 %y, ptr %p
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %i.lcssa = phi i64 [ %i, %loop ]
  %square = mul i64 %i.lcssa, %i.lcssa
  ret i64 %square
}

define void @change_promote(ptr %sum, ptr noalias %a) {
entry:
  %sum.promoted = load i32, ptr %sum, align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %sum.promoted1 = phi i32 [ %sum.promoted, %entry ], [ %new, %loop ]
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %new = add i32 %sum.promoted1, %x
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  store i32 %new, ptr %sum, align 4
  ret void
}

define void @change_conditional_store(ptr align 4 dereferenceable(4) %count, i64 %n) {
entry:
  %count.promoted = load i32, ptr %count, align 4
  br label %loop

loop:                                             ; preds = %latch, %entry
  %count.promoted1 = phi i32 [ %count.promoted, %entry ], [ %count.promoted2, %latch ]
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %hit = icmp ugt i64 %i, %n
  br i1 %hit, label %bump, label %latch

bump:                                             ; preds = %loop
  %new = add i32 %count.promoted1, 1
  store i32 %new, ptr %count
  br label %latch

latch:                                            ; preds = %bump, %loop
  %count.promoted2 = phi i32 [ %count.promoted1, %loop ], [ %new, %bump ]
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_may_alias(ptr %a, ptr %scale) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = load i32, ptr %scale
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %k, ptr %to
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_behind_call(ptr noalias %a, ptr noalias %scale, i32 %x, i32 %d) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @may_stop()
  %k = load i32, ptr %scale
  %q = udiv i32 %x, %d
  %v = add i32 %k, %q
  store i32 %v, ptr %a
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_scope_of_one_iteration(ptr align 4 dereferenceable(4) %p, ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %hit = icmp ugt i64 %i, %n
  br i1 %hit, label %read, label %latch

read:                                             ; preds = %loop
  %x = load i32, ptr %p, !alias.scope !0
  br label %latch

latch:                                            ; preds = %read, %loop
  %v = phi i32 [ %x, %read ], [ 9, %loop ]
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %to, !noalias !0
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #1

attributes #0 = { memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
; @change_hoist, loop %loop: licm: hoisted 2 instructions
; @change_sink_and_regroup, loop %loop: licm: hoisted 1 instruction
; @change_sink_and_regroup, loop %loop: licm: sank 1 instruction
; @change_promote, loop %loop: licm: kept 1 memory location in registers
; @change_conditional_store, loop %loop: licm: kept 1 memory location in registers
; @keep_may_alias, loop %loop: licm: %k is read on every iteration, because the store to %to may change it; if they never overlap, a noalias (restrict) parameter would say so
; @keep_behind_call, loop %loop: licm: %k is invariant, but may not run, and its address is not known to be valid
; @keep_scope_of_one_iteration, loop %loop: licm: %x is read on every iteration, because the store to %to may change it; if they never overlap, a noalias (restrict) parameter would say so
