declare void @edit(ptr captures(none))

; Function Attrs: nounwind memory(argmem: readwrite)
define void @count(ptr captures(none) %p, i32 %i) #0 {
  %first = icmp eq i32 %i, 0
  %old = load i32, ptr %p
  %more = add i32 %old, 1
  %new = select i1 %first, i32 0, i32 %more
  store i32 %new, ptr %p
  ret void
}

define void @keep_in_a_loop() {
entry:
  %t = alloca i32
  %d = alloca i32
  br label %call

call:                                             ; preds = %call, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %call ]
  call void @count(ptr %t, i32 %i)
  call void @llvm.memcpy.p0.p0.i64(ptr %d, ptr %t, i64 4, i1 false)
  call void @edit(ptr %d)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %call, label %done

done:                                             ; preds = %call
  ret void
}

define void @keep_in_a_cycle_with_two_entries(i1 %c) {
entry:
  %t = alloca i32
  %d = alloca i32
  br i1 %c, label %call, label %test

call:                                             ; preds = %test, %entry
  %i = phi i32 [ 0, %entry ], [ %j, %test ]
  call void @count(ptr %t, i32 %i)
  call void @llvm.memcpy.p0.p0.i64(ptr %d, ptr %t, i64 4, i1 false)
  call void @edit(ptr %d)
  %next = add i32 %i, 1
  br label %test

test:                                             ; preds = %call, %entry
  %j = phi i32 [ 0, %entry ], [ %next, %call ]
  %again = icmp ult i32 %j, 3
  br i1 %again, label %call, label %done

done:                                             ; preds = %test
  ret void
}

define void @change_after_a_loop() {
entry:
  %d = alloca i32
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %call

call:                                             ; preds = %loop
  call void @count(ptr %d, i32 0)
  call void @edit(ptr %d)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { nounwind memory(argmem: readwrite) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
