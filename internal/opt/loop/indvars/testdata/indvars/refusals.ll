target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare i1 @again() nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @use(...) nounwind willreturn

@g = global i8 0

; No integer converts to -0.0.
define void @keep_minus_zero() {
entry:
  br label %loop
loop:
  %x = phi double [ -0.0, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 1.0
  %more = fcmp olt double %next, 4.0
  br i1 %more, label %latch, label %exit
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; The step is no whole number.
define void @keep_fraction() {
entry:
  br label %loop
loop:
  %x = phi double [ 0.0, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 0.5
  %more = fcmp olt double %next, 4.0
  br i1 %more, label %latch, label %exit
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; A float stops counting at 2^24.
define void @keep_inexact_float() {
entry:
  br label %loop
loop:
  %x = phi float [ 16777210.0, %entry ], [ %next, %latch ]
  call void (...) @use(float %x)
  %next = fadd float %x, 1.0
  %more = fcmp olt float %next, 16777220.0
  br i1 %more, label %latch, label %exit
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; The counter steps over its bound.
define void @keep_missed_bound() {
entry:
  br label %loop
loop:
  %x = phi double [ 0.0, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 2.0
  %more = fcmp une double %next, 5.0
  br i1 %more, label %latch, label %exit
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; The counter moves away from its bound.
define void @keep_receding() {
entry:
  br label %loop
loop:
  %x = phi double [ 0.0, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, -1.0
  %more = fcmp olt double %next, 5.0
  br i1 %more, label %latch, label %exit
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Whether there is a NaN is no question about integers.
define void @keep_ordered_test() {
entry:
  br label %loop
loop:
  %x = phi double [ 0.0, %entry ], [ %next, %latch ]
  call void (...) @use(double %x)
  %next = fadd double %x, 1.0
  %more = fcmp ord double %next, 5.0
  br i1 %more, label %latch, label %exit
latch:
  %again = call i1 @again()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; The constant may be true, so the exit's count is not that of the comparison.
define i8 @constant_expression_in_exit() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %next = add i8 %i, 1
  %below = icmp ne i8 %next, 10
  %stay = or i1 trunc (i64 ptrtoint (ptr @g to i64) to i1), %below
  br i1 %stay, label %latch, label %exit
latch:
  %wrapped = icmp eq i8 %next, 0
  br i1 %wrapped, label %exit, label %loop
exit:
  %last = phi i8 [ %i, %loop ], [ 7, %latch ]
  ret i8 %last
}

; The stores of the skipped iterations would be lost, so neither exit is taken early.
define i32 @keep_exits_after_stores(ptr %p, i64 range(i64 0, 100) %n, i64 %m) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  store i64 %i, ptr %p
  %first = icmp ne i64 %i, %n
  br i1 %first, label %latch, label %one
latch:
  %next = add nuw nsw i64 %i, 1
  %second = icmp ne i64 %i, %m
  br i1 %second, label %loop, label %two
one:
  ret i32 1
two:
  ret i32 2
}
