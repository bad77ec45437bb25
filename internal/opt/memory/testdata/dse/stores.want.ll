target datalayout = "e-i64:64-n8:16:32:64-S128"

; Function Attrs: memory(none)
declare void @may_throw() #0

; Function Attrs: nounwind memory(argmem: readwrite)
declare void @init(ptr captures(none) initializes((0, 4))) #1

declare noalias ptr @malloc(i64)

declare void @free(ptr)

define void @change_overwritten_on_both_paths(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  store i32 2, ptr %p
  ret void

right:                                            ; preds = %entry
  store i64 3, ptr %p
  ret void
}

define void @change_object_ends(ptr %heap) {
  call void @free(ptr %heap)
  ret void
}

define void @change_same_value(ptr %p) {
  ret void
}

define void @change_shortened(ptr %p, i64 %x) {
  %1 = getelementptr inbounds i8, ptr %p, i64 8
  call void @llvm.memset.p0.i64(ptr align 8 %1, i8 0, i64 16, i1 false)
  %last = getelementptr inbounds i8, ptr %p, i64 24
  store i64 %x, ptr %p
  store i64 %x, ptr %last
  ret void
}

define void @change_constants_merge(ptr %p) {
  store i32 -65281, ptr %p
  ret void
}

define ptr @change_to_calloc() {
  %p = call ptr @calloc(i64 1, i64 64)
  ret ptr %p
}

define void @change_initialised_by_call(ptr %p) {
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

loop:                                             ; preds = %body, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to
  %more = icmp ult i64 %i, 3
  br i1 %more, label %body, label %exit

body:                                             ; preds = %loop
  %next = add i64 %i, 1
  br label %loop

exit:                                             ; preds = %loop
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

spin:                                             ; preds = %spin, %entry
  br label %spin

exit:                                             ; preds = %entry
  store i32 2, ptr %p
  ret void
}

define void @keep_before_trap(ptr %p) {
  store i32 1, ptr %p
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite, errnomem: write)
declare noalias ptr @calloc(i64, i64) #4

attributes #0 = { memory(none) }
attributes #1 = { nounwind memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite, errnomem: write) "alloc-family"="malloc" }
