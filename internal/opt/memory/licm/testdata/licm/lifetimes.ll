declare i32 @setjmp(ptr) returns_twice
declare void @may_jump() nounwind memory(inaccessiblemem: readwrite)
declare noalias ptr @malloc(i64) nounwind allockind("alloc,uninitialized") allocsize(0)

; No store may be added after the loop: on one path the slot's life has ended.
define void @ended_on_one_path(i1 %gone, i32 %n) {
entry:
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  br i1 %gone, label %end, label %before
end:
  call void @llvm.lifetime.end.p0(ptr %slot)
  br label %before
before:
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  br i1 %gone, label %latch, label %write
write:
  store i32 %i, ptr %slot
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The second return from setjmp reads what the loop has stored so far.
define i32 @read_after_jump(ptr %buffer, i32 %n) {
entry:
  %cell = call ptr @malloc(i64 4)
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %before, label %jumped
before:
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %loop ]
  store i32 %i, ptr %cell
  call void @may_jump()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 0
jumped:
  %seen = load i32, ptr %cell
  ret i32 %seen
}
