target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

@g = global i8 0

; Function Attrs: nounwind willreturn memory(inaccessiblemem: readwrite)
declare i1 @again() #0

; Function Attrs: nounwind willreturn
declare void @use(...) #1

define void @keep_minus_zero() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi double [ -0.000000e+00, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 1.000000e+00
  %more = fcmp olt double %next, 4.000000e+00
  br i1 %more, label %latch, label %exit

latch:                                            ; preds = %loop
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define void @keep_fraction() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi double [ 0.000000e+00, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 5.000000e-01
  %more = fcmp olt double %next, 4.000000e+00
  br i1 %more, label %latch, label %exit

latch:                                            ; preds = %loop
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define void @keep_inexact_float() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi float [ 0x416FFFFF40000000, %entry ], [ %next, %latch ]
  call void (...) @use(float %x)
  %next = fadd float %x, 1.000000e+00
  %more = fcmp olt float %next, 0x4170000040000000
  br i1 %more, label %latch, label %exit

latch:                                            ; preds = %loop
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define void @keep_missed_bound() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi double [ 0.000000e+00, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 2.000000e+00
  %more = fcmp une double %next, 5.000000e+00
  br i1 %more, label %latch, label %exit

latch:                                            ; preds = %loop
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define void @keep_receding() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi double [ 0.000000e+00, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, -1.000000e+00
  %more = fcmp olt double %next, 5.000000e+00
  br i1 %more, label %latch, label %exit

latch:                                            ; preds = %loop
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define void @keep_ordered_test() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = phi double [ 0.000000e+00, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 1.000000e+00
  %more = fcmp ord double %next, 5.000000e+00
  br i1 %more, label %latch, label %exit

latch:                                            ; preds = %loop
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define i8 @constant_expression_in_exit() {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %next = add i8 %i, 1
  %below = icmp ne i8 %next, 10
  %stay = or i1 trunc (i64 ptrtoint (ptr @g to i64) to i1), %below
  br i1 %stay, label %latch, label %exit

latch:                                            ; preds = %loop
  %wrapped = icmp eq i8 %next, 0
  br i1 %wrapped, label %exit, label %loop

exit:                                             ; preds = %latch, %loop
  %last = phi i8 [ 9, %loop ], [ 7, %latch ]
  ret i8 %last
}

define i32 @keep_exits_after_stores(ptr %p, i64 range(i64 0, 100) %n, i64 %m) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  store i64 %i, ptr %p
  %first = icmp ne i64 %i, %n
  br i1 %first, label %latch, label %one

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %second = icmp ne i64 %i, %m
  br i1 %second, label %loop, label %two

one:                                              ; preds = %loop
  ret i32 1

two:                                              ; preds = %latch
  ret i32 2
}

attributes #0 = { nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nounwind willreturn }
