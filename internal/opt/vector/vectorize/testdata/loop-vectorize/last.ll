; flags: -pass-remarks -force-vector-width=4 -force-vector-interleave=1
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_last_index(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %v = trunc i64 %i to i32
  %r = select i1 %hit, i32 %v, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_last_of_falling_counter(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %t = trunc i64 %i to i32
  %v = sub nuw i32 9, %t
  %r = select i1 %hit, i32 %v, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i8 @change_counter_that_wraps(ptr %a, i64 %n, i8 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i8 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %v = trunc i64 %i to i8
  %r = select i1 %hit, i8 %v, i8 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 200
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i8 @change_counter_from_the_sentinel(ptr %a, i64 %n, i8 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i8 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %t = trunc i64 %i to i8
  %v = add i8 %t, -128
  %r = select i1 %hit, i8 %v, i8 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i32 @change_last_of_data(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %v = add i32 %x, 1
  %r = select i1 %hit, i32 %v, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define void @change_sum_kept_in_memory(ptr %a, ptr %sum, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 5, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  store i32 %r, ptr %sum
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_stale_sum_in_memory(ptr %a, ptr %sum, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 5, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  store i32 %acc, ptr %sum
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_running_sums(ptr %a, ptr %sum, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 5, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  %q = getelementptr inbounds i32, ptr %sum, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_sum_that_is_read_back(ptr %a, ptr %sum, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 5, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  %seen = load i32, ptr %sum
  store i32 %seen, ptr %p
  store i32 %r, ptr %sum
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
