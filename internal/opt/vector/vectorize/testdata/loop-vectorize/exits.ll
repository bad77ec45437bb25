; flags: -pass-remarks -force-vector-width=4 -force-vector-interleave=1
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@table = global [20 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 15, i32 22, i32 6, i32 13, i32 20, i32 4, i32 11, i32 18, i32 2, i32 9, i32 16, i32 0, i32 7, i32 14, i32 21]
@spoilt = global [12 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 -1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison]
@weak = extern_weak global [20 x i32]

declare void @other()

define i64 @change_search(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; The vector loop stops at the end of the array, wherever the original would.
define i64 @change_bound_beyond_the_array(i32 %k, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_no_bound(i32 %k, i64 %from) {
entry:
  br label %loop
loop:
  %i = phi i64 [ %from, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
exit:
  %result = phi i64 [ %i, %loop ]
  ret i64 %result
}

define i64 @change_backwards(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %j = sub i64 19, %i
  %p = getelementptr inbounds i32, ptr @table, i64 %j
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_poison_after_the_exit() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @spoilt, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, -1
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 12
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; They are done only for the steps in which no trip leaves.
define i32 @change_sum_and_store(i32 %k, ptr noalias %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %s = phi i32 [ 0, %entry ], [ %sum, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %s, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %q
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %sum, %loop ], [ %sum, %latch ]
  ret i32 %result
}

define i64 @change_switch() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  switch i32 %x, label %latch [ i32 5, label %exit i32 99, label %exit ]
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %i, %loop ], [ %i, %loop ], [ %i, %latch ]
  ret i64 %result
}

; The fields stay as they lie.
define ptr @change_unrolled_by_hand(i32 %k, i32 %other) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds [2 x i32], ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, %k
  br i1 %stop, label %exit, label %second
second:
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 10
  br i1 %more, label %loop, label %exit
exit:
  %at = phi ptr [ %p, %loop ], [ %q, %second ], [ null, %latch ]
  ret ptr %at
}

; These must be pulled apart.
define ptr @change_two_tests(i32 %k, i32 %other) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds [2 x i32], ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, %k
  br i1 %stop, label %exit, label %second
second:
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %other
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 10
  br i1 %more, label %loop, label %exit
exit:
  %at = phi ptr [ %p, %loop ], [ %q, %second ], [ null, %latch ]
  ret ptr %at
}

define i64 @change_assumed(ptr %a, i32 %k) {
entry:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 32) ]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; The call may free the memory.
define i64 @keep_assumed_before_a_call(ptr %a, i32 %k) {
entry:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 32) ]
  call void @other()
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_unknown_memory(ptr %a, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_weak_array(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @weak, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_sanitised(i32 %k) sanitize_address {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_division_in_the_test(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %d = udiv i32 100, %x
  %hit = icmp eq i32 %d, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_test_of_what_is_stored(i32 %k, ptr %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 1, ptr %q
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; If the first trip leaves, %c is never read.
define i64 @keep_invariant_load_after_the_exit(i32 %k, ptr noalias %b, ptr noalias %c) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %y = load i32, ptr %c
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_second_address_that_may_be_poison(i32 %k, i64 %from) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, 3
  br i1 %stop, label %exit, label %second
second:
  %r = getelementptr i32, ptr @table, i64 %from
  %q = getelementptr i32, ptr %r, i64 %i
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %i, %loop ], [ %i, %second ], [ %i, %latch ]
  ret i64 %result
}

define i64 @keep_second_address_that_may_be_misaligned(i32 %k, ptr dereferenceable(80) %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, 3
  br i1 %stop, label %exit, label %second
second:
  %q = getelementptr i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %i, %loop ], [ %i, %second ], [ %i, %latch ]
  ret i64 %result
}

; It comes before the only exit, but the loop may spin without it.
define i64 @keep_invariant_load_on_some_trips(i32 %k, ptr %c) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %odd = trunc i32 %x to i1
  br i1 %odd, label %test, label %latch
test:
  %y = load i32, ptr %c
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
exit:
  %result = phi i64 [ %i, %test ]
  ret i64 %result
}

define i64 @keep_for_size(i32 %k) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; No test has a count, but the second ends the loop by its fifth trip. One step is then all, however long the array is.
define i64 @change_bound_from_a_test_without_a_count(i32 %k, i3 %small) {
entry:
  %limit = zext i3 %small to i64
  br label %loop
loop:
  %triangle = phi i64 [ 0, %entry ], [ %triangle.next, %latch ]
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %found = icmp eq i32 %x, %k
  br i1 %found, label %exit, label %latch
latch:
  %next = add nuw i64 %i, 1
  %triangle.next = add nuw i64 %triangle, %next
  %more = icmp ult i64 %triangle, %limit
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %i
}
