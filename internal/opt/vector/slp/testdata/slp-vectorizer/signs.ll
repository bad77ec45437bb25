; flags: -mtriple=x86_64-linux-gnu

define void @change_complex_product(ptr %out, ptr %a, ptr %b) {
  %a0 = load double, ptr %a
  %a.1 = getelementptr inbounds double, ptr %a, i64 1
  %a1 = load double, ptr %a.1
  %b0 = load double, ptr %b
  %b.1 = getelementptr inbounds double, ptr %b, i64 1
  %b1 = load double, ptr %b.1
  %ii = fmul double %a1, %b1
  %minus = fneg double %ii
  %re = call double @llvm.fmuladd(double %a0, double %b0, double %minus)
  %ir = fmul double %b0, %a1
  %im = call double @llvm.fmuladd(double %b1, double %a0, double %ir)
  store double %re, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %im, ptr %out.1
  ret void
}

define void @change_difference_and_sum(ptr %out, ptr %a, ptr %b) {
  %a0 = load double, ptr %a
  %a.1 = getelementptr inbounds double, ptr %a, i64 1
  %a1 = load double, ptr %a.1
  %b0 = load double, ptr %b
  %b.1 = getelementptr inbounds double, ptr %b, i64 1
  %b1 = load double, ptr %b.1
  %x = fsub double %a0, %b0
  %y = fadd double %b1, %a1
  store double %x, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %y, ptr %out.1
  ret void
}

; A product, a sum and a difference are multiply-adds with -0 or 1.
define void @change_parts_of_a_multiply_add(ptr %out, ptr %a, ptr %b) {
  %a0 = load float, ptr %a
  %a.1 = getelementptr inbounds float, ptr %a, i64 1
  %a1 = load float, ptr %a.1
  %a.2 = getelementptr inbounds float, ptr %a, i64 2
  %a2 = load float, ptr %a.2
  %a.3 = getelementptr inbounds float, ptr %a, i64 3
  %a3 = load float, ptr %a.3
  %b0 = load float, ptr %b
  %b.1 = getelementptr inbounds float, ptr %b, i64 1
  %b1 = load float, ptr %b.1
  %b.2 = getelementptr inbounds float, ptr %b, i64 2
  %b2 = load float, ptr %b.2
  %b.3 = getelementptr inbounds float, ptr %b, i64 3
  %b3 = load float, ptr %b.3
  %w = call float @llvm.fmuladd(float %a0, float 2.0, float %b0)
  %x = fmul float %a1, 3.0
  %y = fadd float %a2, %b2
  %z = fsub float %a3, %b3
  store float %w, ptr %out
  %out.1 = getelementptr inbounds float, ptr %out, i64 1
  store float %x, ptr %out.1
  %out.2 = getelementptr inbounds float, ptr %out, i64 2
  store float %y, ptr %out.2
  %out.3 = getelementptr inbounds float, ptr %out, i64 3
  store float %z, ptr %out.3
  ret void
}

; The phis are packed for the sake of their splats, and the sign goes to the invariant factor.
define void @change_complex_power(ptr %out, double %b0, double %b1, i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a1 = phi double [ 0.0, %entry ], [ %im, %loop ]
  %a0 = phi double [ 1.0, %entry ], [ %re, %loop ]
  %ii = fmul double %a1, %b1
  %minus = fneg double %ii
  %re = call double @llvm.fmuladd(double %a0, double %b0, double %minus)
  %ir = fmul double %b0, %a1
  %im = call double @llvm.fmuladd(double %b1, double %a0, double %ir)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  store double %re, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %im, ptr %out.1
  ret void
}

; Adding -0 to the second lane could change a NaN.
define void @keep_float_that_passes_through(ptr %out, ptr %a, double %k) {
  %a0 = load double, ptr %a
  %a.1 = getelementptr inbounds double, ptr %a, i64 1
  %a1 = load double, ptr %a.1
  %x = fadd double %a0, %k
  store double %x, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %a1, ptr %out.1
  ret void
}
