target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: memory(inaccessiblemem: readwrite)
declare void @may_exit() #0

define void @change_fill(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = shl i64 %n, 2
  %1 = add i64 %0, 4
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 -1, i64 %1, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_fill_backwards(ptr %p, i8 %byte, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = add i64 %n, 1
  call void @llvm.memset.p0.i64(ptr align 1 %p, i8 %byte, i64 %0, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %next = add i64 %i, -1
  %stay = icmp ne i64 %i, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_fill_fields(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = shl i64 %n, 3
  %1 = add i64 %0, 8
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 0, i64 %1, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_fill_rows(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = mul i64 %n, 3
  %1 = add i64 %0, 3
  call void @llvm.memset.p0.i64(ptr align 1 %p, i8 7, i64 %1, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_fill_below_cell(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = shl i64 %n, 2
  %1 = add i64 %0, 4
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 0, i64 %1, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %end = getelementptr i32, ptr %p, i64 %n
  %cell = getelementptr i32, ptr %end, i64 1
  %x = load i32, ptr %cell, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_copy(ptr noalias %p, ptr noalias %q, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = shl i64 %n, 2
  %1 = add i64 %0, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %p, ptr align 4 %q, i64 %1, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_move_down(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  %0 = getelementptr i8, ptr %p, i64 4
  %1 = shl i64 %n, 2
  %2 = add i64 %1, 4
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %p, ptr align 4 %0, i64 %2, i1 false)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_repeating_pattern(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %from = getelementptr i32, ptr %p, i64 %i
  %to = getelementptr i32, ptr %p, i64 %next
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_may_overlap(ptr %p, ptr %q, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %from = getelementptr i32, ptr %q, i64 %i
  %to = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_gaps(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i64, ptr %p, i64 %i
  store i32 0, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_may_stop(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i32, ptr %p, i64 %i
  store i32 0, ptr %to, align 4
  call void @may_exit()
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_no_builtins(ptr %p, i8 %count) #1 {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i32, ptr %p, i64 %i
  store i32 0, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #3

attributes #0 = { memory(inaccessiblemem: readwrite) }
attributes #1 = { "no-builtins" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
; @change_fill, loop %loop: loop-idiom: its stores became one memset
; @change_fill_backwards, loop %loop: loop-idiom: its stores became one memset
; @change_fill_fields, loop %loop: loop-idiom: its stores became one memset
; @change_fill_rows, loop %loop: loop-idiom: its stores became one memset
; @change_fill_below_cell, loop %loop: loop-idiom: its stores became one memset
; @change_copy, loop %loop: loop-idiom: its stores became one memcpy
; @change_move_down, loop %loop: loop-idiom: its stores became one memmove
; @keep_repeating_pattern, loop %loop: loop-idiom: %x may touch the memory that the store to %to sweeps
; @keep_may_overlap, loop %loop: loop-idiom: %x may touch the memory that the store to %to sweeps; if they never overlap, a noalias (restrict) parameter would say so
; @keep_may_stop, loop %loop: loop-idiom: a call in the loop may throw or not return, before the store to %to has written everything
; @keep_no_builtins, loop %loop: loop-idiom: the function may not call llvm.memset
