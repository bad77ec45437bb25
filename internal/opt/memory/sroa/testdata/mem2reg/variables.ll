declare void @use(ptr)

define i32 @change_diamond(i1 %c, i32 %a, i32 %b) {
entry:
  %x = alloca i32
  br i1 %c, label %left, label %right
left:
  store i32 %a, ptr %x
  br label %join
right:
  store i32 %b, ptr %x
  br label %join
unreached:
  %dead = load i32, ptr %x
  br label %join
join:
  %r = load i32, ptr %x
  ret i32 %r
}

; %t starts its life in each iteration, so it needs no phi at the header.
define i32 @change_loop(i8 %n) {
entry:
  %i = alloca i8
  %t = alloca i32
  store i8 0, ptr %i
  br label %loop
loop:
  call void @llvm.lifetime.start.p0(ptr %t)
  %old = load i8, ptr %i
  %odd = trunc i8 %old to i1
  br i1 %odd, label %set, label %latch
set:
  store i32 1, ptr %t
  br label %latch
latch:
  %r = load i32, ptr %t
  call void @llvm.lifetime.end.p0(ptr %t)
  %new = add i8 %old, 1
  store i8 %new, ptr %i
  %more = icmp ult i8 %new, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %r
}

define i32 @change_pointer_to_variable(i32 %a) {
  %x = alloca i32
  %p = alloca ptr
  store ptr %x, ptr %p
  %q = load ptr, ptr %p
  store i32 %a, ptr %q
  %r = load i32, ptr %x
  ret i32 %r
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
