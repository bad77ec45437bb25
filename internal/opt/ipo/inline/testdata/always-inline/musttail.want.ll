target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @next(i32)

declare void @use(ptr)

declare i32 @format(ptr, ...)

declare void @takes(ptr byval(i64))

define i32 @change_chain_goes_on(i32 %x) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @use(ptr %slot)
  %stop = icmp eq i32 %x, 0
  br i1 %stop, label %end, label %on

on:                                               ; preds = %0
  %r = musttail call i32 @next(i32 %x)
  ret i32 %r

end:                                              ; preds = %0
  call void @llvm.lifetime.end.p0(ptr %slot)
  br label %1

1:                                                ; preds = %end
  ret i32 7
}

define i32 @change_chain_starts_here(i32 %x) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @use(ptr %slot)
  %stop = icmp eq i32 %x, 0
  br i1 %stop, label %end, label %on

on:                                               ; preds = %0
  %r = call i32 @next(i32 %x)
  call void @llvm.lifetime.end.p0(ptr %slot)
  br label %1

end:                                              ; preds = %0
  call void @llvm.lifetime.end.p0(ptr %slot)
  br label %1

1:                                                ; preds = %end, %on
  %r1 = phi i32 [ %r, %on ], [ 7, %end ]
  %s = add i32 %r1, 1
  ret i32 %s
}

define i32 @change_arguments_are_forwarded(ptr %text, i8 %c) {
  %r = call i32 (ptr, ...) @format(ptr %text, i8 signext %c, double 1.000000e+00)
  ret i32 %r
}

define i32 @change_forwards_twice(ptr %text, ...) {
  %r = musttail call i32 (ptr, ...) @format(ptr %text, ...)
  ret i32 %r

1:                                                ; No predecessors!
  ret i32 poison
}

; Function Attrs: alwaysinline
define void @by_value(ptr byval(i64) %p) #0 {
  store i64 1, ptr %p
  musttail call void @takes(ptr byval(i64) %p)
  ret void
}

define void @keep_copy_would_die(ptr byval(i64) %p) {
  musttail call void @by_value(ptr byval(i64) %p)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

attributes #0 = { alwaysinline }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
; warning: @keep_copy_would_die: cannot inline @by_value into @keep_copy_would_die as always_inline asks: @by_value ends in a musttail call that needs its frame
