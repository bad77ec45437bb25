@labels = constant [2 x ptr] [ptr blockaddress(@keep_labels_with_addresses, %a), ptr blockaddress(@keep_labels_with_addresses, %b)]

declare void @effect(i32)

; Function Attrs: noreturn
declare void @fail(i32) #0

declare i32 @personality(...)

define i32 @change_and_drop_the_flag(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [
    i32 1, label %a
    i32 7, label %a
  ]

a:                                                ; preds = %entry, %entry
  %u = load i32, ptr %p
  %x = add i32 %u, 1
  store i32 %x, ptr %p
  br label %join

join:                                             ; preds = %a, %entry
  %r = phi i32 [ 0, %entry ], [ %x, %a ]
  ret i32 %r
}

define i32 @keep_other_result(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [
    i32 1, label %a
    i32 7, label %b
  ]

a:                                                ; preds = %entry
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join

b:                                                ; preds = %entry
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store i32 %y, ptr %p
  br label %join

join:                                             ; preds = %b, %a, %entry
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %v, %b ]
  ret i32 %r
}

define i32 @keep_other_own_operand(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [
    i32 1, label %a
    i32 7, label %b
  ]

a:                                                ; preds = %entry
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join

b:                                                ; preds = %entry
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store i32 %v, ptr %p
  br label %join

join:                                             ; preds = %b, %a, %entry
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %y, %b ]
  ret i32 %r
}

define i32 @keep_volatile_on_one_side(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [
    i32 1, label %a
    i32 7, label %b
  ]

a:                                                ; preds = %entry
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join

b:                                                ; preds = %entry
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store volatile i32 %y, ptr %p
  br label %join

join:                                             ; preds = %b, %a, %entry
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %y, %b ]
  ret i32 %r
}

define i32 @keep_nomerge(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [
    i32 1, label %a
    i32 7, label %b
  ]

a:                                                ; preds = %entry
  call void @effect(i32 1) #1
  br label %join

b:                                                ; preds = %entry
  call void @effect(i32 1) #1
  br label %join

join:                                             ; preds = %b, %a, %entry
  %r = phi i32 [ 0, %entry ], [ 1, %a ], [ 1, %b ]
  ret i32 %r
}

define i32 @keep_convergent(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [
    i32 1, label %a
    i32 7, label %b
  ]

a:                                                ; preds = %entry
  call void @effect(i32 1) #2
  br label %join

b:                                                ; preds = %entry
  call void @effect(i32 1) #2
  br label %join

join:                                             ; preds = %b, %a, %entry
  %r = phi i32 [ 0, %entry ], [ 1, %a ], [ 1, %b ]
  ret i32 %r
}

define void @change_failures(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %next

next:                                             ; preds = %entry
  call void @effect(i32 0)
  br i1 %d, label %a, label %done

a:                                                ; preds = %next, %entry
  call void @fail(i32 3)
  unreachable

done:                                             ; preds = %next
  ret void
}

define void @change_landing_pads() personality ptr @personality {
entry:
  invoke void @effect(i32 0)
          to label %next unwind label %a

next:                                             ; preds = %entry
  invoke void @effect(i32 1)
          to label %done unwind label %a

a:                                                ; preds = %next, %entry
  %x = landingpad { ptr, i32 }
          catch ptr null
  call void @fail(i32 3)
  unreachable

done:                                             ; preds = %next
  ret void
}

define void @keep_pads_that_catch_differently() personality ptr @personality {
entry:
  invoke void @effect(i32 0)
          to label %next unwind label %a

next:                                             ; preds = %entry
  invoke void @effect(i32 1)
          to label %done unwind label %b

a:                                                ; preds = %entry
  %x = landingpad { ptr, i32 }
          cleanup
          catch ptr @effect
  call void @fail(i32 3)
  unreachable

b:                                                ; preds = %next
  %y = landingpad { ptr, i32 }
          catch ptr @effect
  call void @fail(i32 3)
  unreachable

done:                                             ; preds = %next
  ret void
}

define void @keep_token_pads() personality ptr @personality {
entry:
  invoke void @effect(i32 0)
          to label %next unwind label %a

next:                                             ; preds = %entry
  invoke void @effect(i32 1)
          to label %done unwind label %b

a:                                                ; preds = %entry
  %x = landingpad token
          cleanup
  call void @fail(i32 3)
  unreachable

b:                                                ; preds = %next
  %y = landingpad token
          cleanup
  call void @fail(i32 3)
  unreachable

done:                                             ; preds = %next
  ret void
}

define i32 @keep_way_into_a_loop(ptr %p, i1 %c) {
entry:
  br i1 %c, label %before, label %exit

before:                                           ; preds = %entry
  %first = load volatile i32, ptr %p
  br label %loop

loop:                                             ; preds = %latch, %before
  %now = phi i32 [ %first, %before ], [ %again, %latch ]
  call void @effect(i32 %first)
  %done = icmp eq i32 %now, 0
  br i1 %done, label %exit, label %latch

latch:                                            ; preds = %loop
  %again = load volatile i32, ptr %p
  br label %loop

exit:                                             ; preds = %loop, %entry
  ret i32 0
}

define void @keep_labels_with_addresses(i32 %n) {
entry:
  switch i32 %n, label %done [
    i32 1, label %a
    i32 7, label %b
  ]

a:                                                ; preds = %entry
  call void @fail(i32 1)
  unreachable

b:                                                ; preds = %entry
  call void @fail(i32 1)
  unreachable

done:                                             ; preds = %entry
  ret void
}

define void @keep_labels_of_assembly() {
entry:
  callbr void asm "", "!i,!i"()
          to label %done [label %a, label %b]

a:                                                ; preds = %entry
  call void @fail(i32 1)
  unreachable

b:                                                ; preds = %entry
  call void @fail(i32 1)
  unreachable

done:                                             ; preds = %entry
  ret void
}

attributes #0 = { noreturn }
attributes #1 = { nomerge }
attributes #2 = { convergent }
