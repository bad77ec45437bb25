; flags: -pass-remarks -mattr=+avx2
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@table = global [20 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 15, i32 22, i32 6, i32 13, i32 20, i32 4, i32 11, i32 18, i32 2, i32 9, i32 16, i32 0, i32 7, i32 14, i32 21]

define i64 @change_eight(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_seven(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 7
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_eight_for_size(i32 %k) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_seven_for_size(i32 %k) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 7
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; The test may come out otherwise the second time, so the original stays a loop.
define i64 @change_frozen_test(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %fixed = freeze i32 %x
  %hit = icmp eq i32 %fixed, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_three(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_too_many_registers(ptr dereferenceable(256) %a, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_partly_readable(ptr dereferenceable(28) %a, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i32 @keep_sum(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %s = phi i32 [ 0, %entry ], [ %sum, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %s, %x
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %sum, %loop ], [ %sum, %latch ]
  ret i32 %result
}

define i64 @keep_pragma(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}

@marks = global [8 x i32] zeroinitializer

; Each round would load a vector over the element that the last one stored.
define void @keep_just_stored(i32 %k, i64 %n) {
entry:
  br label %round
round:
  %r = phi i64 [ 0, %entry ], [ %r.next, %found ]
  br label %loop
loop:
  %i = phi i64 [ 0, %round ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %found, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %found
found:
  %at = phi i64 [ %i, %loop ], [ 0, %latch ]
  %slot = getelementptr inbounds i32, ptr @table, i64 %at
  store i32 1, ptr %slot
  %r.next = add i64 %r, 1
  %again = icmp ult i64 %r, 3
  br i1 %again, label %round, label %exit
exit:
  ret void
}

define void @change_store_elsewhere(i32 %k, i64 %n) {
entry:
  br label %round
round:
  %r = phi i64 [ 0, %entry ], [ %r.next, %found ]
  br label %loop
loop:
  %i = phi i64 [ 0, %round ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %found, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %found
found:
  %at = phi i64 [ %i, %loop ], [ 0, %latch ]
  %slot = getelementptr inbounds i32, ptr @marks, i64 %at
  store i32 1, ptr %slot
  %r.next = add i64 %r, 1
  %again = icmp ult i64 %r, 3
  br i1 %again, label %round, label %exit
exit:
  ret void
}
