target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_one_behind(ptr %a, ptr %b, i64 %n) {
entry:
  %p = getelementptr inbounds i32, ptr %b, i64 9
  %x = load i32, ptr %p
  store i32 %x, ptr %a
  %more = icmp ult i64 1, %n
  br i1 %more, label %loop, label %exit

loop:                                             ; preds = %entry, %loop
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %last = phi i64 [ 0, %entry ], [ %i, %loop ]
  %p1 = getelementptr inbounds i32, ptr %b, i64 %last
  %x1 = load i32, ptr %p1
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %x1, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more1 = icmp ult i64 %next, %n
  br i1 %more1, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %entry, %loop
  ret void
}

define void @change_two_behind(ptr %a, ptr %b, i64 %n) {
entry:
  %p = getelementptr inbounds i32, ptr %b, i64 8
  %x = load i32, ptr %p
  store i32 %x, ptr %a
  %more = icmp ult i64 1, %n
  br i1 %more, label %loop, label %exit

loop:                                             ; preds = %entry
  %p1 = getelementptr inbounds i32, ptr %b, i64 9
  %x1 = load i32, ptr %p1
  %q = getelementptr inbounds i32, ptr %a, i64 1
  store i32 %x1, ptr %q
  %more1 = icmp ult i64 2, %n
  br i1 %more1, label %loop1, label %exit

loop1:                                            ; preds = %loop, %loop1
  %i = phi i64 [ 2, %loop ], [ %next, %loop1 ]
  %last = phi i64 [ 1, %loop ], [ %i, %loop1 ]
  %older = phi i64 [ 0, %loop ], [ %last, %loop1 ]
  %p2 = getelementptr inbounds i32, ptr %b, i64 %older
  %x2 = load i32, ptr %p2
  %q1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %x2, ptr %q1
  %next = add nuw nsw i64 %i, 1
  %more2 = icmp ult i64 %next, %n
  br i1 %more2, label %loop1, label %exit, !llvm.loop !2

exit:                                             ; preds = %entry, %loop, %loop1
  ret void
}

define void @keep_no_index(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %last = phi i64 [ 9, %entry ], [ %i, %loop ]
  %q = getelementptr inbounds i64, ptr %a, i64 %i
  store i64 %last, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.peeled.count", i32 1}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.peeled.count", i32 2}
; @change_one_behind, loop %loop: loop-unroll-full: peeled one trip off its front, after which an index that wraps around moves by equal steps
; @change_two_behind, loop %loop: loop-unroll-full: peeled 2 trips off its front, after which an index that wraps around moves by equal steps
; @keep_no_index, loop %loop: loop-unroll-full: its trip count is not a small constant
