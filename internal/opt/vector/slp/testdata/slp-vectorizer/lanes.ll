; flags: -mtriple=x86_64-linux-gnu

; One load serves in both orders.
define float @change_crossed_sums(ptr %a, ptr %b, i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %p = phi float [ 0.0, %entry ], [ %p1, %loop ]
  %q = phi float [ 0.0, %entry ], [ %q1, %loop ]
  %a0 = load float, ptr %a
  %a.1 = getelementptr inbounds float, ptr %a, i64 1
  %a1 = load float, ptr %a.1
  %b0 = load float, ptr %b
  %b.1 = getelementptr inbounds float, ptr %b, i64 1
  %b1 = load float, ptr %b.1
  %u = fmul float %a1, %b1
  %straight = call float @llvm.fmuladd(float %a0, float %b0, float %u)
  %v = fmul float %a0, %b1
  %crossed = call float @llvm.fmuladd(float %a1, float %b0, float %v)
  %p1 = fadd float %p, %straight
  %q1 = fadd float %crossed, %q
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = fdiv float %p1, %q1
  ret float %r
}

; One shuffle at the end, and none for each load.
define void @change_whole_tree_in_another_order(ptr %out, ptr %a, ptr %b) {
  %a0 = load i32, ptr %a
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  %a1 = load i32, ptr %a.1
  %a.2 = getelementptr inbounds i32, ptr %a, i64 2
  %a2 = load i32, ptr %a.2
  %a.3 = getelementptr inbounds i32, ptr %a, i64 3
  %a3 = load i32, ptr %a.3
  %b0 = load i32, ptr %b
  %b.1 = getelementptr inbounds i32, ptr %b, i64 1
  %b1 = load i32, ptr %b.1
  %b.2 = getelementptr inbounds i32, ptr %b, i64 2
  %b2 = load i32, ptr %b.2
  %b.3 = getelementptr inbounds i32, ptr %b, i64 3
  %b3 = load i32, ptr %b.3
  %s0 = add i32 %a0, %b0
  %s1 = add i32 %a1, %b1
  %s2 = add i32 %a2, %b2
  %s3 = add i32 %a3, %b3
  store i32 %s2, ptr %out
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %s1, ptr %out.1
  %out.2 = getelementptr inbounds i32, ptr %out, i64 2
  store i32 %s3, ptr %out.2
  %out.3 = getelementptr inbounds i32, ptr %out, i64 3
  store i32 %s0, ptr %out.3
  ret void
}

define void @change_repeated_lanes(ptr %out, ptr %a, ptr %b) {
  %a0 = load float, ptr %a
  %a.1 = getelementptr inbounds float, ptr %a, i64 1
  %a1 = load float, ptr %a.1
  %b0 = load float, ptr %b
  %b.1 = getelementptr inbounds float, ptr %b, i64 1
  %b1 = load float, ptr %b.1
  %x = fdiv float %a0, %b0
  %y = fdiv float %a1, %b1
  store float %x, ptr %out
  %out.1 = getelementptr inbounds float, ptr %out, i64 1
  store float %x, ptr %out.1
  %out.2 = getelementptr inbounds float, ptr %out, i64 2
  store float %y, ptr %out.2
  %out.3 = getelementptr inbounds float, ptr %out, i64 3
  store float %y, ptr %out.3
  ret void
}

define void @change_integer_that_passes_through(ptr %out, ptr %a, ptr %b) {
  %a0 = load i32, ptr %a
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  %a1 = load i32, ptr %a.1
  %a.2 = getelementptr inbounds i32, ptr %a, i64 2
  %a2 = load i32, ptr %a.2
  %a.3 = getelementptr inbounds i32, ptr %a, i64 3
  %a3 = load i32, ptr %a.3
  %w = add nsw i32 %a0, 1
  %y = add nsw i32 %a2, 3
  %z = add nsw i32 %a3, 4
  store i32 %w, ptr %out
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %a1, ptr %out.1
  %out.2 = getelementptr inbounds i32, ptr %out, i64 2
  store i32 %y, ptr %out.2
  %out.3 = getelementptr inbounds i32, ptr %out, i64 3
  store i32 %z, ptr %out.3
  ret void
}

; Both pairs of stores are roots of one tree, so nothing is extracted.
define void @change_butterfly(ptr %out, ptr %a, ptr %b) {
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
  %u0 = load double, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  %u1 = load double, ptr %out.1
  %s0 = fadd double %u0, %re
  %s1 = fadd double %u1, %im
  %d0 = fsub double %u0, %re
  %d1 = fsub double %u1, %im
  store double %s0, ptr %out
  store double %s1, ptr %out.1
  %out.4 = getelementptr inbounds double, ptr %out, i64 4
  store double %d0, ptr %out.4
  %out.5 = getelementptr inbounds double, ptr %out, i64 5
  store double %d1, ptr %out.5
  ret void
}

; The first products would take more to gather than they save.
define void @change_but_not_the_leaves(ptr %out, ptr %a, double %p, double %q, double %r, double %s) {
  %a0 = load double, ptr %a
  %a.1 = getelementptr inbounds double, ptr %a, i64 1
  %a1 = load double, ptr %a.1
  %x = fmul double %p, %q
  %y = fmul double %r, %s
  %u = fdiv double %a0, %x
  %v = fdiv double %a1, %y
  store double %u, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %v, ptr %out.1
  ret void
}

define void @change_halves_of_a_structure(ptr %out, ptr %a, ptr %b) {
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
  %s0 = fmul float %a0, %b0
  %s1 = fmul float %a1, %b1
  %s2 = fmul float %a2, %b2
  %s3 = fmul float %a3, %b3
  %l0 = insertelement <2 x float> poison, float %s0, i64 0
  %low = insertelement <2 x float> %l0, float %s1, i64 1
  %h0 = insertelement <2 x float> poison, float %s2, i64 0
  %high = insertelement <2 x float> %h0, float %s3, i64 1
  store <2 x float> %low, ptr %out, align 4
  %out.2 = getelementptr inbounds float, ptr %out, i64 2
  store <2 x float> %high, ptr %out.2, align 4
  ret void
}

; The columns are shuffled out of the rows.
define void @change_row_sums(ptr %out, ptr %a) {
  %a0 = load float, ptr %a
  %a.1 = getelementptr inbounds float, ptr %a, i64 1
  %a1 = load float, ptr %a.1
  %a.2 = getelementptr inbounds float, ptr %a, i64 2
  %a2 = load float, ptr %a.2
  %a.3 = getelementptr inbounds float, ptr %a, i64 3
  %a3 = load float, ptr %a.3
  %a.4 = getelementptr inbounds float, ptr %a, i64 4
  %a4 = load float, ptr %a.4
  %a.5 = getelementptr inbounds float, ptr %a, i64 5
  %a5 = load float, ptr %a.5
  %a.6 = getelementptr inbounds float, ptr %a, i64 6
  %a6 = load float, ptr %a.6
  %a.7 = getelementptr inbounds float, ptr %a, i64 7
  %a7 = load float, ptr %a.7
  %a.8 = getelementptr inbounds float, ptr %a, i64 8
  %a8 = load float, ptr %a.8
  %a.9 = getelementptr inbounds float, ptr %a, i64 9
  %a9 = load float, ptr %a.9
  %a.10 = getelementptr inbounds float, ptr %a, i64 10
  %a10 = load float, ptr %a.10
  %a.11 = getelementptr inbounds float, ptr %a, i64 11
  %a11 = load float, ptr %a.11
  %a.12 = getelementptr inbounds float, ptr %a, i64 12
  %a12 = load float, ptr %a.12
  %a.13 = getelementptr inbounds float, ptr %a, i64 13
  %a13 = load float, ptr %a.13
  %a.14 = getelementptr inbounds float, ptr %a, i64 14
  %a14 = load float, ptr %a.14
  %a.15 = getelementptr inbounds float, ptr %a, i64 15
  %a15 = load float, ptr %a.15
  %p0 = fadd float %a0, %a1
  %q0 = fadd float %p0, %a2
  %r0 = fadd float %q0, %a3
  %p1 = fadd float %a4, %a5
  %q1 = fadd float %p1, %a6
  %r1 = fadd float %q1, %a7
  %p2 = fadd float %a8, %a9
  %q2 = fadd float %p2, %a10
  %r2 = fadd float %q2, %a11
  %p3 = fadd float %a12, %a13
  %q3 = fadd float %p3, %a14
  %r3 = fadd float %q3, %a15
  store float %r0, ptr %out
  %out.1 = getelementptr inbounds float, ptr %out, i64 1
  store float %r1, ptr %out.1
  %out.2 = getelementptr inbounds float, ptr %out, i64 2
  store float %r2, ptr %out.2
  %out.3 = getelementptr inbounds float, ptr %out, i64 3
  store float %r3, ptr %out.3
  ret void
}

define void @change_overlapping_windows(ptr %out, ptr %a) {
  %a0 = load i32, ptr %a
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  %a1 = load i32, ptr %a.1
  %a.2 = getelementptr inbounds i32, ptr %a, i64 2
  %a2 = load i32, ptr %a.2
  %a.3 = getelementptr inbounds i32, ptr %a, i64 3
  %a3 = load i32, ptr %a.3
  %a.4 = getelementptr inbounds i32, ptr %a, i64 4
  %a4 = load i32, ptr %a.4
  %w0 = sitofp i32 %a0 to float
  %w1 = sitofp i32 %a1 to float
  %w2 = sitofp i32 %a2 to float
  %w3 = sitofp i32 %a3 to float
  %w4 = sitofp i32 %a4 to float
  %s0 = fsub float %w0, %w1
  store float %s0, ptr %out
  %s1 = fsub float %w1, %w2
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store float %s1, ptr %out.1
  %s2 = fsub float %w2, %w3
  %out.2 = getelementptr inbounds i32, ptr %out, i64 2
  store float %s2, ptr %out.2
  %s3 = fsub float %w3, %w4
  %out.3 = getelementptr inbounds i32, ptr %out, i64 3
  store float %s3, ptr %out.3
  ret void
}
