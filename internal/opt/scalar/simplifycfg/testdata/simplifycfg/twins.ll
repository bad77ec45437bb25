; passes: simplifycfg<sink-common-insts>
declare void @effect(i32)
declare void @fail(i32) noreturn
declare i32 @personality(...)

define i32 @change_and_drop_the_flag(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %a
                               i32 7, label %b ]
a:
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join
b:
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store i32 %y, ptr %p
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %y, %b ]
  ret i32 %r
}

define i32 @keep_other_result(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %a
                               i32 7, label %b ]
a:
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join
b:
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store i32 %y, ptr %p
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %v, %b ]
  ret i32 %r
}

define i32 @keep_other_own_operand(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %a
                               i32 7, label %b ]
a:
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join
b:
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store i32 %v, ptr %p
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %y, %b ]
  ret i32 %r
}

define i32 @keep_volatile_on_one_side(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %a
                               i32 7, label %b ]
a:
  %u = load i32, ptr %p
  %x = add nsw i32 %u, 1
  store i32 %x, ptr %p
  br label %join
b:
  %v = load i32, ptr %p
  %y = add i32 %v, 1
  store volatile i32 %y, ptr %p
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %x, %a ], [ %y, %b ]
  ret i32 %r
}

define i32 @keep_nomerge(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %a
                               i32 7, label %b ]
a:
  call void @effect(i32 1) nomerge
  br label %join
b:
  call void @effect(i32 1) nomerge
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ 1, %a ], [ 1, %b ]
  ret i32 %r
}

define i32 @keep_convergent(i32 %n, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %a
                               i32 7, label %b ]
a:
  call void @effect(i32 1) convergent
  br label %join
b:
  call void @effect(i32 1) convergent
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ 1, %a ], [ 1, %b ]
  ret i32 %r
}

define void @change_failures(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %next
next:
  call void @effect(i32 0)
  br i1 %d, label %b, label %done
a:
  call void @fail(i32 3)
  unreachable
b:
  call void @fail(i32 3)
  unreachable
done:
  ret void
}

define void @change_landing_pads() personality ptr @personality {
entry:
  invoke void @effect(i32 0) to label %next unwind label %a
next:
  invoke void @effect(i32 1) to label %done unwind label %b
a:
  %x = landingpad { ptr, i32 } catch ptr null
  call void @fail(i32 3)
  unreachable
b:
  %y = landingpad { ptr, i32 } catch ptr null
  call void @fail(i32 3)
  unreachable
done:
  ret void
}

define void @keep_pads_that_catch_differently() personality ptr @personality {
entry:
  invoke void @effect(i32 0) to label %next unwind label %a
next:
  invoke void @effect(i32 1) to label %done unwind label %b
a:
  %x = landingpad { ptr, i32 } cleanup catch ptr @effect
  call void @fail(i32 3)
  unreachable
b:
  %y = landingpad { ptr, i32 } catch ptr @effect
  call void @fail(i32 3)
  unreachable
done:
  ret void
}

define void @keep_token_pads() personality ptr @personality {
entry:
  invoke void @effect(i32 0) to label %next unwind label %a
next:
  invoke void @effect(i32 1) to label %done unwind label %b
a:
  %x = landingpad token cleanup
  call void @fail(i32 3)
  unreachable
b:
  %y = landingpad token cleanup
  call void @fail(i32 3)
  unreachable
done:
  ret void
}

; %first has to stay what the first load gave.
define i32 @keep_way_into_a_loop(ptr %p, i1 %c) {
entry:
  br i1 %c, label %before, label %exit
before:
  %first = load volatile i32, ptr %p
  br label %loop
loop:
  %now = phi i32 [ %first, %before ], [ %again, %latch ]
  call void @effect(i32 %first)
  %done = icmp eq i32 %now, 0
  br i1 %done, label %exit, label %latch
latch:
  %again = load volatile i32, ptr %p
  br label %loop
exit:
  ret i32 0
}

@labels = constant [2 x ptr] [ ptr blockaddress(@keep_labels_with_addresses, %a), ptr blockaddress(@keep_labels_with_addresses, %b) ]

define void @keep_labels_with_addresses(i32 %n) {
entry:
  switch i32 %n, label %done [ i32 1, label %a
                               i32 7, label %b ]
a:
  call void @fail(i32 1)
  unreachable
b:
  call void @fail(i32 1)
  unreachable
done:
  ret void
}

; The assembly can tell its labels apart.
define void @keep_labels_of_assembly() {
entry:
  callbr void asm "", "!i,!i"() to label %done [ label %a, label %b ]
a:
  call void @fail(i32 1)
  unreachable
b:
  call void @fail(i32 1)
  unreachable
done:
  ret void
}
