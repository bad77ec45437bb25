declare void @use(ptr)

declare i1 @again()

; Function Attrs: returns_twice
declare i32 @setjmp(ptr) #0

define void @change_rare_use(i1 %rare) {
  %buffer = alloca [64 x i8]
  call void @llvm.lifetime.start.p0(ptr %buffer)
  br i1 %rare, label %then, label %out

then:                                             ; preds = %0
  call void @llvm.memset.p0.i64(ptr %buffer, i8 0, i64 64, i1 false), !annotation !0
  call void @use(ptr %buffer)
  br label %out

out:                                              ; preds = %then, %0
  call void @llvm.lifetime.end.p0(ptr %buffer)
  ret void
}

define void @change_to_before_the_loop(i1 %rare) {
  %n = alloca i32
  br i1 %rare, label %then, label %out

then:                                             ; preds = %0
  store i32 0, ptr %n, !annotation !0
  br label %loop

loop:                                             ; preds = %loop, %then
  call void @use(ptr %n)
  %more = call i1 @again()
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop, %0
  ret void
}

define i32 @keep_escaped(i1 %rare, ptr %to) {
  %n = alloca i32
  store ptr %n, ptr %to
  store i32 0, ptr %n, !annotation !0
  br i1 %rare, label %then, label %out

then:                                             ; preds = %0
  %v = load i32, ptr %n
  ret i32 %v

out:                                              ; preds = %0
  ret i32 0
}

define i1 @keep_ended(i1 %rare) {
  %n = alloca i32
  call void @llvm.lifetime.start.p0(ptr %n)
  store i32 0, ptr %n, !annotation !0
  call void @llvm.lifetime.end.p0(ptr %n)
  br i1 %rare, label %then, label %out

then:                                             ; preds = %0
  %null = icmp eq ptr %n, null
  ret i1 %null

out:                                              ; preds = %0
  ret i1 false
}

define void @keep_setjmp(ptr %state) {
  %n = alloca i32
  store i32 0, ptr %n, !annotation !0
  %second = call i32 @setjmp(ptr %state)
  br label %then

then:                                             ; preds = %0
  call void @use(ptr %n)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { returns_twice }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!0 = !{!"auto-init"}
