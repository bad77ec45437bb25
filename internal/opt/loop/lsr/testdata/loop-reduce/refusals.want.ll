target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @keep_max_that_hides_poison(i8 %byte) {
entry:
  %n = sext i8 %byte to i64
  %less = sub nuw i64 %n, 1
  %below = icmp slt i64 5, %n
  br i1 %below, label %then, label %join

then:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %then, %entry
  %max = phi i64 [ %less, %then ], [ 5, %entry ]
  br label %loop

loop:                                             ; preds = %loop, %join
  %i = phi i64 [ 4, %join ], [ %next, %loop ]
  call void (...) @use(i64 %i)
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %max
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_signed_wrap() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 120, %entry ], [ %next, %loop ]
  %x = sitofp i8 %i to double
  call void (...) @use(double %x)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, -116
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_unsigned_wrap() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ -10, %entry ], [ %next, %loop ]
  %x = uitofp i8 %i to double
  call void (...) @use(double %x)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 10
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_half() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %x = sitofp i8 %i to half
  call void (...) @use(half %x)
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

attributes #0 = { nounwind willreturn }
