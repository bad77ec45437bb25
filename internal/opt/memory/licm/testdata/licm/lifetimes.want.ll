; Function Attrs: returns_twice
declare i32 @setjmp(ptr) #0

; Function Attrs: nounwind memory(inaccessiblemem: readwrite)
declare void @may_jump() #1

; Function Attrs: nounwind allockind("alloc,uninitialized") allocsize(0)
declare noalias ptr @malloc(i64) #2

define void @ended_on_one_path(i1 %gone, i32 %n) {
entry:
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  br i1 %gone, label %end, label %before

end:                                              ; preds = %entry
  call void @llvm.lifetime.end.p0(ptr %slot)
  br label %before

before:                                           ; preds = %end, %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  br i1 %gone, label %latch, label %write

write:                                            ; preds = %loop
  store i32 %i, ptr %slot
  br label %latch

latch:                                            ; preds = %write, %loop
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define i32 @read_after_jump(ptr %buffer, i32 %n) {
entry:
  %cell = call ptr @malloc(i64 4)
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %before, label %jumped

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i32 [ 0, %before ], [ %next, %loop ]
  store i32 %i, ptr %cell
  call void @may_jump()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i32 0

jumped:                                           ; preds = %entry
  %seen = load i32, ptr %cell
  ret i32 %seen
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

attributes #0 = { returns_twice }
attributes #1 = { nounwind memory(inaccessiblemem: readwrite) }
attributes #2 = { nounwind allockind("alloc,uninitialized") allocsize(0) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
