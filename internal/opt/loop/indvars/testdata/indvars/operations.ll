target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

; A dividend below its divisor.
define void @change_small_dividend() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q = udiv i64 %i, 100
  %r = urem i64 %i, 100
  call void (...) @use(i64 %q, i64 %r)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 100
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; One that may just reach it.
define void @change_dividend_reaches_divisor() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %r = urem i64 %i, 99
  call void (...) @use(i64 %r)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 100
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Minima and maxima that always take one side.
define void @change_clamps() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %low = call i64 @llvm.smin.i64(i64 %i, i64 100)
  %high = call i64 @llvm.umax.i64(i64 %i, i64 100)
  call void (...) @use(i64 %low, i64 %high)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 100
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Arithmetic that never saturates, and a check whose pair is used whole.
define void @change_checks() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = call i64 @llvm.uadd.sat.i64(i64 %i, i64 5)
  %pair = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %i, i64 5)
  call void (...) @use(i64 %sum, { i64, i1 } %pair)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 100
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; These may take effect.
define void @keep_clamps_and_checks(i64 %n, i64 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %low = call i64 @llvm.smin.i64(i64 %i, i64 %k)
  %sum = call i64 @llvm.uadd.sat.i64(i64 %i, i64 %k)
  %r = urem i64 %i, %k
  call void (...) @use(i64 %low, i64 %sum, i64 %r)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
