; Function Attrs: nounwind willreturn memory(argmem: read)
declare i32 @peek(ptr) #0

define i32 @change_commuted_drops_flag(i32 %a, i32 %b) {
  %x = add i32 %a, %b
  %r = mul i32 %x, %x
  ret i32 %r
}

define i32 @change_equal_on_edge(i32 %a, i1 %other) {
entry:
  %is = icmp eq i32 %a, 3
  %both = and i1 %is, %other
  br i1 %both, label %then, label %else

then:                                             ; preds = %entry
  ret i32 3

else:                                             ; preds = %entry
  ret i32 %a
}

define i32 @change_partly_redundant(i1 %c, i32 %a, i32 %b, ptr %p) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  %x = mul i32 %a, %b
  store i32 %x, ptr %p
  br label %join

right:                                            ; preds = %entry
  %r = mul i32 %a, %b
  br label %join

join:                                             ; preds = %right, %left
  %r1 = phi i32 [ %x, %left ], [ %r, %right ]
  ret i32 %r1
}

define i32 @change_call_that_reads(ptr noalias %p, ptr %q) {
  %x = call i32 @peek(ptr %p)
  store i32 %x, ptr %q
  ret i32 %x
}

define i32 @keep_call_after_write(ptr %p) {
  %x = call i32 @peek(ptr %p)
  store i32 %x, ptr %p
  %y = call i32 @peek(ptr %p)
  ret i32 %y
}

define float @keep_equal_pointers_and_zeros(ptr %p, ptr %q, float %x) {
entry:
  %same = icmp eq ptr %p, %q
  %zero = fcmp oeq float %x, 0.000000e+00
  %both = and i1 %same, %zero
  br i1 %both, label %then, label %else

then:                                             ; preds = %entry
  store float %x, ptr %q
  br label %else

else:                                             ; preds = %then, %entry
  ret float %x
}

define i8 @keep_bound_after_loop(i8 %m) {
entry:
  br label %before

loop:                                             ; preds = %before, %loop
  %i = phi i8 [ 0, %before ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %exit

before:                                           ; preds = %entry
  %n = or i8 %m, 1
  br label %loop

exit:                                             ; preds = %loop
  ret i8 %n
}

attributes #0 = { nounwind willreturn memory(argmem: read) }
