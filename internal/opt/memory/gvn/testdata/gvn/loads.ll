target datalayout = "e-i64:64-n8:16:32:64-S128"
declare void @clobber()
declare noalias ptr @calloc(i64, i64)

define i32 @change_both_paths(i1 %c, ptr %p, i32 %x) {
entry:
  br i1 %c, label %left, label %right
left:
  store i32 %x, ptr %p
  br label %join
right:
  %old = load i32, ptr %p
  br label %join
join:
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @change_all_but_one_path(i1 %c, ptr %p, i32 %x) {
entry:
  store i32 %x, ptr %p
  br i1 %c, label %slow, label %join
slow:
  call void @clobber()
  br label %join
join:
  %r = load i32, ptr %p
  ret i32 %r
}

define void @change_previous_iteration(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %y = add i32 %x, 1
  %next = add nuw nsw i64 %i, 1
  %to = getelementptr inbounds i32, ptr %a, i64 %next
  store i32 %y, ptr %to
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i8 @change_part_of_store(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %f = getelementptr inbounds i8, ptr %p, i64 2
  %r = load i8, ptr %f
  ret i8 %r
}

define i32 @change_memset_and_calloc(ptr noalias %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 16, i1 false)
  %q = call ptr @calloc(i64 1, i64 8)
  %x = load i32, ptr %q
  store i32 %x, ptr %p
  %f = getelementptr inbounds i8, ptr %p, i64 4
  %r = load i32, ptr %f
  ret i32 %r
}

define i32 @keep_may_alias(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}

; The call may never return, and %p is only known to be valid if it does.
define i32 @keep_load_behind_call(i1 %c, ptr %p) {
entry:
  br i1 %c, label %set, label %join
set:
  store i32 1, ptr %p
  br label %join
join:
  call void @clobber() memory(none)
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @keep_volatile(ptr %p) {
  store i32 1, ptr %p
  %r = load volatile i32, ptr %p
  ret i32 %r
}

; A register that carries one load to the next iteration would cost as much as the load.
define i32 @keep_neighbouring_loads(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %q = getelementptr inbounds i32, ptr %a, i64 %next
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %sorted = icmp ult i32 %x, %y
  br i1 %sorted, label %loop, label %exit
exit:
  ret i32 %x
}
