declare void @look(ptr)

define i8 @change_factorial(i8 %n) {
entry.start:
  br label %entry

entry:                                            ; preds = %step, %entry.start
  %accumulator = phi i8 [ 1, %entry.start ], [ %p, %step ]
  %n.again = phi i8 [ %n, %entry.start ], [ %m, %step ]
  %last = icmp ult i8 %n.again, 2
  br i1 %last, label %base, label %step

step:                                             ; preds = %entry
  %m = add i8 %n.again, -1
  %p = mul i8 %accumulator, %n.again
  br label %entry

base:                                             ; preds = %entry
  %0 = mul i8 %accumulator, 1
  ret i8 %0
}

define void @keep_stack_in_view() {
  %slot = alloca i8
  call void @look(ptr %slot)
  call void @look(ptr null)
  ret void
}
