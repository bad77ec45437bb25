target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare i1 @again() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @use(...) nounwind willreturn

; A volatile store is an event of its own.
define void @keep_volatile(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store volatile i32 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; So is an atomic one.
define void @keep_atomic(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store atomic i32 0, ptr %p monotonic, align 4
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; An i1 does not say what the rest of its byte is.
define void @keep_padding(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i1 true, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The number of trips depends on the data.
define void @keep_uncounted(ptr noalias %a, ptr %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i32 %x, 0
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The loop reads what a later trip clears.
define void @keep_read_ahead(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  %q = getelementptr inbounds i32, ptr %p, i64 1
  %x = load i32, ptr %q
  call void (...) @use(i32 %x) memory(inaccessiblemem: readwrite)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; After a memmove, the load would give other values to its second user.
define void @keep_move_whose_load_is_used(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %q = getelementptr inbounds i32, ptr %p, i64 1
  %x = load i32, ptr %q
  store i32 %x, ptr %p
  call void (...) @use(i32 %x) memory(inaccessiblemem: readwrite)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Only some trips store.
define void @keep_conditional(ptr %a, i64 %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch
then:
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 10
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The last trip leaves before the store.
define void @keep_not_on_last_trip(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i64 %i, %n
  br i1 %more, label %latch, label %exit
latch:
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  %next = add i64 %i, 1
  br label %loop
exit:
  ret void
}

; The inner loop may hang after the first store.
define void @keep_may_hang(ptr %a, i64 range(i64 1, 20) %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  br label %inner
inner:
  %c = call i1 @again()
  br i1 %c, label %inner, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The search writes, perhaps to the string.
define i64 @keep_search_that_writes(ptr %a, ptr %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %p
  store i8 0, ptr %b
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i8 %x, 0
  br i1 %more, label %loop, label %exit
exit:
  %length = phi i64 [ %i, %loop ]
  ret i64 %length
}

; It skips every other byte.
define i64 @keep_search_by_twos(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i16, ptr %a, i64 %i
  %x = load i8, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i8 %x, 0
  br i1 %more, label %loop, label %exit
exit:
  %length = phi i64 [ %i, %loop ]
  ret i64 %length
}
