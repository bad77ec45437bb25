target triple = "x86_64-unknown-linux-gnu"

declare i32 @next(i32)
declare void @use(ptr)
declare i32 @format(ptr, ...)
declare void @takes(ptr byval(i64))

define internal i32 @step(i32 %x) alwaysinline {
  %slot = alloca i32
  call void @use(ptr %slot)
  %stop = icmp eq i32 %x, 0
  br i1 %stop, label %end, label %on
on:
  %r = musttail call i32 @next(i32 %x)
  ret i32 %r
end:
  ret i32 7
}

define i32 @change_chain_goes_on(i32 %x) {
  %r = musttail call i32 @step(i32 %x)
  ret i32 %r
}

define i32 @change_chain_starts_here(i32 %x) {
  %r = call i32 @step(i32 %x)
  %s = add i32 %r, 1
  ret i32 %s
}

define internal i32 @forward(ptr %text, ...) alwaysinline {
  %r = musttail call i32 (ptr, ...) @format(ptr %text, ...)
  ret i32 %r
}

define i32 @change_arguments_are_forwarded(ptr %text, i8 %c) {
  %r = call i32 (ptr, ...) @forward(ptr %text, i8 signext %c, double 1.0)
  ret i32 %r
}

define i32 @change_forwards_twice(ptr %text, ...) {
  %r = musttail call i32 (ptr, ...) @forward(ptr %text, ...)
  ret i32 %r
}

define void @by_value(ptr byval(i64) %p) alwaysinline {
  store i64 1, ptr %p
  musttail call void @takes(ptr byval(i64) %p)
  ret void
}

define void @keep_copy_would_die(ptr byval(i64) %p) {
  musttail call void @by_value(ptr byval(i64) %p)
  ret void
}
