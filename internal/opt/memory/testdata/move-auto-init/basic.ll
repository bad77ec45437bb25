declare void @use(ptr)
declare i1 @again()
declare i32 @setjmp(ptr) returns_twice

define void @change_rare_use(i1 %rare) {
  %buffer = alloca [64 x i8]
  call void @llvm.lifetime.start.p0(ptr %buffer)
  call void @llvm.memset.p0.i64(ptr %buffer, i8 0, i64 64, i1 false), !annotation !0
  br i1 %rare, label %then, label %out
then:
  call void @use(ptr %buffer)
  br label %out
out:
  call void @llvm.lifetime.end.p0(ptr %buffer)
  ret void
}

define void @change_to_before_the_loop(i1 %rare) {
  %n = alloca i32
  store i32 0, ptr %n, !annotation !0
  br i1 %rare, label %then, label %out
then:
  br label %loop
loop:
  call void @use(ptr %n)
  %more = call i1 @again()
  br i1 %more, label %loop, label %out
out:
  ret void
}

define i32 @keep_escaped(i1 %rare, ptr %to) {
  %n = alloca i32
  store ptr %n, ptr %to
  store i32 0, ptr %n, !annotation !0
  br i1 %rare, label %then, label %out
then:
  %v = load i32, ptr %n
  ret i32 %v
out:
  ret i32 0
}

define i1 @keep_ended(i1 %rare) {
  %n = alloca i32
  call void @llvm.lifetime.start.p0(ptr %n)
  store i32 0, ptr %n, !annotation !0
  call void @llvm.lifetime.end.p0(ptr %n)
  br i1 %rare, label %then, label %out
then:
  %null = icmp eq ptr %n, null
  ret i1 %null
out:
  ret i1 false
}

define void @keep_setjmp(ptr %state) {
  %n = alloca i32
  store i32 0, ptr %n, !annotation !0
  %second = call i32 @setjmp(ptr %state)
  br label %then
then:
  call void @use(ptr %n)
  ret void
}

!0 = !{!"auto-init"}
