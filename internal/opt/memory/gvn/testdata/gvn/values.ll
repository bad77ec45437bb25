declare i32 @peek(ptr) memory(argmem: read) nounwind willreturn

define i32 @change_commuted_drops_flag(i32 %a, i32 %b) {
  %x = add nsw i32 %a, %b
  %y = add i32 %b, %a
  %r = mul i32 %x, %y
  ret i32 %r
}

define i32 @change_equal_on_edge(i32 %a, i1 %other) {
entry:
  %is = icmp eq i32 %a, 3
  %both = and i1 %is, %other
  br i1 %both, label %then, label %else
then:
  %not = icmp ne i32 %a, 3
  %x = zext i1 %not to i32
  %r = add i32 %x, %a
  ret i32 %r
else:
  ret i32 %a
}

define i32 @change_partly_redundant(i1 %c, i32 %a, i32 %b, ptr %p) {
entry:
  br i1 %c, label %left, label %right
left:
  %x = mul i32 %a, %b
  store i32 %x, ptr %p
  br label %join
right:
  br label %join
join:
  %r = mul i32 %a, %b
  ret i32 %r
}

define i32 @change_call_that_reads(ptr noalias %p, ptr %q) {
  %x = call i32 @peek(ptr %p)
  store i32 %x, ptr %q
  %y = call i32 @peek(ptr %p)
  ret i32 %y
}

define i32 @keep_call_after_write(ptr %p) {
  %x = call i32 @peek(ptr %p)
  store i32 %x, ptr %p
  %y = call i32 @peek(ptr %p)
  ret i32 %y
}

; Equal addresses may belong to different objects, and equal floats may be different zeros.
define float @keep_equal_pointers_and_zeros(ptr %p, ptr %q, float %x) {
entry:
  %same = icmp eq ptr %p, %q
  %zero = fcmp oeq float %x, 0.0
  %both = and i1 %same, %zero
  br i1 %both, label %then, label %else
then:
  store float %x, ptr %q
  br label %else
else:
  ret float %x
}

; The bound comes later in the text than the counter that reaches it, but is defined first, and so stays.
define i8 @keep_bound_after_loop(i8 %m) {
entry:
  br label %before
loop:
  %i = phi i8 [ 0, %before ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %exit
before:
  %n = or i8 %m, 1
  br label %loop
exit:
  ret i8 %n
}
