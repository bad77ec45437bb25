target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @tick()

define void @keepApartAcrossTrips(ptr noalias %a, i64 %n) {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %i.next = add i64 %i, 1
  br label %first

first:                                            ; preds = %first, %outer
  %j = phi i64 [ 0, %outer ], [ %j.next, %first ]
  %p = getelementptr inbounds i64, ptr %a, i64 %j
  store i64 %i, ptr %p
  %j.next = add nuw nsw i64 %j, 1
  %more = icmp ult i64 %j.next, 8
  br i1 %more, label %first, label %between

between:                                          ; preds = %first
  call void @tick()
  %done = icmp sge i64 %i, %n
  br i1 %done, label %exit, label %again

again:                                            ; preds = %between
  call void @tick()
  br label %second

second:                                           ; preds = %second, %again
  %k = phi i64 [ 0, %again ], [ %k.next, %second ]
  %q = getelementptr inbounds i64, ptr %a, i64 %k
  %x = load i64, ptr %q
  %y = add i64 %x, %k
  store i64 %y, ptr %q
  %k.next = add nuw nsw i64 %k, 1
  %further = icmp ult i64 %k.next, 8
  br i1 %further, label %second, label %latch

latch:                                            ; preds = %second
  br label %outer

exit:                                             ; preds = %between
  ret void
}
