declare void @use(ptr)

define i32 @change_diamond(i1 %c, i32 %a, i32 %b) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  br label %join

right:                                            ; preds = %entry
  br label %join

unreached:                                        ; No predecessors!
  br label %join

join:                                             ; preds = %unreached, %right, %left
  %x = phi i32 [ %a, %left ], [ %b, %right ], [ poison, %unreached ]
  ret i32 %x
}

define i32 @change_loop(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i8 [ 0, %entry ], [ %new, %latch ]
  %odd = trunc i8 %i to i1
  br i1 %odd, label %set, label %latch

set:                                              ; preds = %loop
  br label %latch

latch:                                            ; preds = %set, %loop
  %t = phi i32 [ undef, %loop ], [ 1, %set ]
  %new = add i8 %i, 1
  %more = icmp ult i8 %new, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret i32 %t
}

define i32 @change_pointer_to_variable(i32 %a) {
  ret i32 %a
}

define i32 @keep_escaped_and_volatile() {
  %x = alloca i32
  %y = alloca i32
  store i32 1, ptr %x
  call void @use(ptr %x)
  store volatile i32 2, ptr %y
  %r = load i32, ptr %y
  ret i32 %r
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
