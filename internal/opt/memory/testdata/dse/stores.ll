target datalayout = "e-i64:64-n8:16:32:64-S128"
declare void @may_throw() memory(none)
declare void @init(ptr captures(none) initializes((0, 4))) memory(argmem: readwrite) nounwind
declare noalias ptr @malloc(i64)
declare void @free(ptr)

define void @change_overwritten_on_both_paths(i1 %c, ptr %p) {
entry:
  store i32 1, ptr %p
  br i1 %c, label %left, label %right
left:
  store i32 2, ptr %p
  ret void
right:
  store i64 3, ptr %p
  ret void
}

define void @change_object_ends(ptr %heap) {
  %x = alloca i32
  store i32 1, ptr %x
  store i32 2, ptr %heap
  call void @free(ptr %heap)
  ret void
}

define void @change_same_value(ptr %p) {
  %x = load i32, ptr %p
  store i32 %x, ptr %p
  ret void
}

define void @change_shortened(ptr %p, i64 %x) {
  call void @llvm.memset.p0.i64(ptr align 8 %p, i8 0, i64 32, i1 false)
  %last = getelementptr inbounds i8, ptr %p, i64 24
  store i64 %x, ptr %p
  store i64 %x, ptr %last
  ret void
}

define void @change_constants_merge(ptr %p) {
  store i32 -1, ptr %p
  %f = getelementptr inbounds i8, ptr %p, i64 1
  store i8 0, ptr %f
  ret void
}

define ptr @change_to_calloc() {
  %p = call ptr @malloc(i64 64)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 64, i1 false)
  ret ptr %p
}

define void @change_initialised_by_call(ptr %p) {
  store i32 1, ptr %p
  call void @init(ptr %p)
  ret void
}

define i32 @keep_may_be_read(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %r = load i32, ptr %q
  store i32 2, ptr %p
  ret i32 %r
}

define void @keep_seen_on_unwind(ptr %p) {
  store i32 1, ptr %p
  call void @may_throw()
  store i32 2, ptr %p
  ret void
}

define void @keep_other_iteration(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to
  %more = icmp ult i64 %i, 3
  br i1 %more, label %body, label %exit
body:
  %next = add i64 %i, 1
  br label %loop
exit:
  store i32 2, ptr %to
  ret void
}

define void @keep_volatile(ptr %p) {
  store volatile i32 1, ptr %p
  store i32 2, ptr %p
  ret void
}

define void @keep_before_endless_loop(i1 %c, ptr %p) {
entry:
  store i32 1, ptr %p
  br i1 %c, label %spin, label %exit
spin:
  br label %spin
exit:
  store i32 2, ptr %p
  ret void
}

define void @keep_before_trap(ptr %p) {
  store i32 1, ptr %p
  call void @llvm.trap()
  unreachable
}
