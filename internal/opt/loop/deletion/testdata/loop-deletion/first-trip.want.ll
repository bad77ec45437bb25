@flags = constant [2 x i8] c"\01\00"

declare void @effect(i32)

declare i32 @read()

define void @change_first_trip_reads_a_table() {
entry:
  br label %loop

loop:                                             ; preds = %entry
  %i = phi i32 [ 0, %entry ]
  call void @effect(i32 %i)
  %p = getelementptr i8, ptr @flags, i32 %i
  %flag = load i8, ptr %p
  %stop = icmp ne i8 %flag, 0
  br i1 %stop, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = call i32 @read()
  unreachable

exit:                                             ; preds = %loop
  ret void
}

define void @keep_freeze_on_first_trip() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 2147483647, %entry ], [ %next, %latch ]
  %sum = add nsw i32 %i, 1
  %any = freeze i32 %sum
  call void @effect(i32 %any)
  %stop = icmp eq i32 %any, -2147483648
  br i1 %stop, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = call i32 @read()
  br label %loop

exit:                                             ; preds = %loop
  ret void
}

define void @keep_sign_of_nan_on_first_trip() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi float [ 0.000000e+00, %entry ], [ %next, %latch ]
  %quotient = fdiv float %x, %x
  %bits = bitcast float %quotient to i32
  %stop = icmp sge i32 %bits, 0
  br i1 %stop, label %exit, label %latch

latch:                                            ; preds = %loop
  %n = call i32 @read()
  %next = sitofp i32 %n to float
  br label %loop

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: mustprogress
define i32 @keep_result_that_needs_a_division(i32 %a, i32 %b, i32 %n) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %q = udiv i32 %a, %b
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %last = phi i32 [ %q, %loop ]
  ret i32 %last
}

attributes #0 = { mustprogress }
