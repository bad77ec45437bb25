; @count starts afresh only if it is told to, and otherwise goes on from what it left in its argument.
declare void @edit(ptr captures(none))

define void @count(ptr captures(none) %p, i32 %i) nounwind memory(argmem: readwrite) {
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
call:
  %i = phi i32 [ 0, %entry ], [ %next, %call ]
  call void @count(ptr %t, i32 %i)
  call void @llvm.memcpy.p0.p0.i64(ptr %d, ptr %t, i64 4, i1 false)
  call void @edit(ptr %d)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %call, label %done
done:
  ret void
}

define void @keep_in_a_cycle_with_two_entries(i1 %c) {
entry:
  %t = alloca i32
  %d = alloca i32
  br i1 %c, label %call, label %test
call:
  %i = phi i32 [ 0, %entry ], [ %j, %test ]
  call void @count(ptr %t, i32 %i)
  call void @llvm.memcpy.p0.p0.i64(ptr %d, ptr %t, i64 4, i1 false)
  call void @edit(ptr %d)
  %next = add i32 %i, 1
  br label %test
test:
  %j = phi i32 [ 0, %entry ], [ %next, %call ]
  %again = icmp ult i32 %j, 3
  br i1 %again, label %call, label %done
done:
  ret void
}

define void @change_after_a_loop() {
entry:
  %t = alloca i32
  %d = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %call
call:
  call void @count(ptr %t, i32 0)
  call void @llvm.memcpy.p0.p0.i64(ptr %d, ptr %t, i64 4, i1 false)
  call void @edit(ptr %d)
  ret void
}
