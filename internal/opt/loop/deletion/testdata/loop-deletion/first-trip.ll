@flags = constant [2 x i8] [i8 1, i8 0]

declare void @effect(i32)
declare i32 @read()

define void @change_first_trip_reads_a_table() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  call void @effect(i32 %i)
  %p = getelementptr i8, ptr @flags, i32 %i
  %flag = load i8, ptr %p
  %stop = icmp ne i8 %flag, 0
  br i1 %stop, label %exit, label %latch
latch:
  %next = call i32 @read()
  br label %loop
exit:
  ret void
}

; The sum is poison, so the freeze may give any number, and the loop may go round.
define void @keep_freeze_on_first_trip() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 2147483647, %entry ], [ %next, %latch ]
  %sum = add nsw i32 %i, 1
  %any = freeze i32 %sum
  call void @effect(i32 %any)
  %stop = icmp eq i32 %any, -2147483648
  br i1 %stop, label %exit, label %latch
latch:
  %next = call i32 @read()
  br label %loop
exit:
  ret void
}

; 0 / 0 is a NaN whose sign is set on x86, and clear on AArch64.
define void @keep_sign_of_nan_on_first_trip() {
entry:
  br label %loop
loop:
  %x = phi float [ 0.0, %entry ], [ %next, %latch ]
  %quotient = fdiv float %x, %x
  %bits = bitcast float %quotient to i32
  %stop = icmp sge i32 %bits, 0
  br i1 %stop, label %exit, label %latch
latch:
  %n = call i32 @read()
  %next = sitofp i32 %n to float
  br label %loop
exit:
  ret void
}

define i32 @keep_result_that_needs_a_division(i32 %a, i32 %b, i32 %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %q = udiv i32 %a, %b
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i32 [ %q, %loop ]
  ret i32 %last
}
