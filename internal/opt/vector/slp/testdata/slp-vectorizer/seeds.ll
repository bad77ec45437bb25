target triple = "x86_64-linux-gnu"

define i32 @change_reduction(ptr %a, i32 %s0) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %s1 = add nsw i32 %s0, %x0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %s2 = add nsw i32 %s1, %x1
  %p2 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p2
  %s3 = add nsw i32 %s2, %x2
  %p3 = getelementptr inbounds i32, ptr %a, i64 3
  %x3 = load i32, ptr %p3
  %s4 = add nsw i32 %s3, %x3
  %p4 = getelementptr inbounds i32, ptr %a, i64 4
  %x4 = load i32, ptr %p4
  %s5 = add nsw i32 %s4, %x4
  %p5 = getelementptr inbounds i32, ptr %a, i64 5
  %x5 = load i32, ptr %p5
  %s6 = add nsw i32 %s5, %x5
  %p6 = getelementptr inbounds i32, ptr %a, i64 6
  %x6 = load i32, ptr %p6
  %s7 = add nsw i32 %s6, %x6
  %p7 = getelementptr inbounds i32, ptr %a, i64 7
  %x7 = load i32, ptr %p7
  %s8 = add nsw i32 %s7, %x7
  ret i32 %s8
}

define <2 x double> @change_inserts(ptr %a) {
  %p0 = getelementptr inbounds double, ptr %a, i64 0
  %x0 = load double, ptr %p0
  %y0 = fmul double %x0, %x0
  %v0 = insertelement <2 x double> poison, double %y0, i64 0
  %p1 = getelementptr inbounds double, ptr %a, i64 1
  %x1 = load double, ptr %p1
  %y1 = fmul double %x1, %x1
  %v1 = insertelement <2 x double> %v0, double %y1, i64 1
  ret <2 x double> %v1
}

define double @change_phis(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %re = phi double [ 0.0, %entry ], [ %re1, %loop ]
  %im = phi double [ 1.0, %entry ], [ %im1, %loop ]
  %p = getelementptr inbounds [2 x double], ptr %a, i64 %i
  %x = load double, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 8
  %y = load double, ptr %q
  %re1 = fadd double %re, %x
  %im1 = fadd double %im, %y
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %both = fdiv double %re1, %im1
  ret double %both
}
