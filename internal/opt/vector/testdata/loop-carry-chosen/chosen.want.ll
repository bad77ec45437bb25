target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare void @other()

define i64 @change_index(ptr %a, i64 %n) {
entry:
  %0 = load i32, ptr %a, align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %y.chosen = phi i32 [ %0, %entry ], [ %1, %loop ]
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp sgt i32 %x, %y.chosen
  %1 = select i1 %leads, i32 %x, i32 %y.chosen
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @change_key(ptr %a, i64 %n) {
entry:
  %0 = load i32, ptr %a, align 4
  %ky = call i32 @llvm.abs.i32(i32 %0, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %ky.chosen = phi i32 [ %ky, %entry ], [ %1, %loop ]
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %kx = call i32 @llvm.abs.i32(i32 %x, i1 false)
  %leads = icmp sgt i32 %kx, %ky.chosen
  %1 = select i1 %leads, i32 %kx, i32 %ky.chosen
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @change_store_elsewhere(ptr %a, i64 %n, ptr noalias %b) {
entry:
  %0 = load i32, ptr %a, align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %y.chosen = phi i32 [ %0, %entry ], [ %1, %loop ]
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp sgt i32 %x, %y.chosen
  %1 = select i1 %leads, i32 %x, i32 %y.chosen
  %place = select i1 %leads, i64 %i, i64 %at
  store i32 %x, ptr %b
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_store_to_the_array(ptr %a, i64 %n, ptr %b) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %a, i64 %at
  %y = load i32, ptr %q
  %leads = icmp sgt i32 %x, %y
  %place = select i1 %leads, i64 %i, i64 %at
  store i32 0, ptr %b
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_call(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %a, i64 %at
  %y = load i32, ptr %q
  %leads = icmp sgt i32 %x, %y
  %place = select i1 %leads, i64 %i, i64 %at
  call void @other()
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_other_array(ptr %a, i64 %n, ptr %b) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %at
  %y = load i32, ptr %q
  %leads = icmp sgt i32 %x, %y
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_stride_that_varies(ptr %a, i64 %n, ptr %b) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %r = getelementptr inbounds i32, ptr %b, i64 %i
  %narrow = load i8, ptr %r
  %stride = zext i8 %narrow to i64
  %new = mul i64 %i, %stride
  %p = getelementptr inbounds i32, ptr %a, i64 %new
  %x = load i32, ptr %p
  %old = mul i64 %at, %stride
  %q = getelementptr inbounds i32, ptr %a, i64 %old
  %y = load i32, ptr %q
  %leads = icmp sgt i32 %x, %y
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_other_index(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %a, i64 %at
  %y = load i32, ptr %q
  %leads = icmp sgt i32 %x, %y
  %before = add i64 %i, -1
  %place = select i1 %leads, i64 %before, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_index_that_starts_unset(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 1, %entry ], [ %next, %latch ]
  %at = phi i64 [ -1, %entry ], [ %place, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %unset = icmp slt i64 %at, 0
  br i1 %unset, label %latch, label %compare

compare:                                          ; preds = %loop
  %q = getelementptr inbounds i32, ptr %a, i64 %at
  %y = load i32, ptr %q
  %beats = icmp sgt i32 %x, %y
  br label %latch

latch:                                            ; preds = %compare, %loop
  %leads = phi i1 [ true, %loop ], [ %beats, %compare ]
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  %result = phi i64 [ %place, %latch ]
  ret i64 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; @change_index, loop %loop: loop-carry-chosen: kept the element that %y reads in a register
; @change_key, loop %loop: loop-carry-chosen: kept the element that %y reads in a register
; @change_store_elsewhere, loop %loop: loop-carry-chosen: kept the element that %y reads in a register
; @keep_store_to_the_array, loop %loop: loop-carry-chosen: the store to %b may change what %y reads; if they never overlap, a noalias (restrict) parameter would say so
; @keep_call, loop %loop: loop-carry-chosen: @other(…) may change what %y reads
; @keep_index_that_starts_unset, loop %loop: loop-carry-chosen: the first trip may not make %y, so it cannot be made before the loop
