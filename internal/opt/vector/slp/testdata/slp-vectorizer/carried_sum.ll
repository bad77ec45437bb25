; flags: -slp-threshold=-100
; Each sum feeds a phi that the terms of the others read, so a tree of terms leads back to its own reduction.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @system(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x0 = phi float [ 1.0, %entry ], [ %s0, %loop ]
  %x1 = phi float [ 2.0, %entry ], [ %s1, %loop ]
  %x2 = phi float [ 3.0, %entry ], [ %s2, %loop ]
  %x3 = phi float [ 4.0, %entry ], [ %s3, %loop ]
  %t0 = fmul fast float %x0, 2.0
  %t1 = fmul fast float %x1, 3.0
  %t2 = fmul fast float %x2, 4.0
  %t3 = fmul fast float %x3, 5.0
  %s1 = fadd fast float %x0, 1.0
  %s2 = fadd fast float %x1, 2.0
  %s3 = fadd fast float %x2, 3.0
  %u = fadd fast float %t0, %t1
  %w = fadd fast float %u, %t2
  %s0 = fadd fast float %w, %t3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %s0
}
