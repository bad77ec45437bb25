; flags: -force-loop-nests -mtriple=x86_64 -pass-remarks

; Each outer loop here has a pragma against jamming, which leaves lanes as the only choice.
define void @change_column_sums(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s = phi double [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x double], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x double], ptr %at, i64 0, i64 %j
  %0 = load double, ptr %at4
  %add = fadd double %s, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi double [ %add, %body3 ]
  %at5 = getelementptr inbounds double, ptr %y, i64 %j
  store double %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 5
  br i1 %cmp, label %cond1.preheader, label %end8, !llvm.loop !0

end8:
  ret void
}

; Lanes that go backwards, that lie apart, and that count.
define void @change_strides(ptr noalias %a, ptr noalias %b, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc13, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %sub = sub nsw i64 8, %j
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %sub
  %0 = load i64, ptr %at4
  %xor = xor i64 %0, %j
  %at5 = getelementptr inbounds [16 x i64], ptr %c, i64 %j
  %at6 = getelementptr inbounds [16 x i64], ptr %at5, i64 0, i64 %i
  store i64 %xor, ptr %at6
  %at7 = getelementptr inbounds [16 x i64], ptr %b, i64 %j
  %at8 = getelementptr inbounds [16 x i64], ptr %at7, i64 0, i64 %i
  %1 = load i64, ptr %at8
  store i64 %1, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc13 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc13, 4
  br i1 %cmp, label %cond1.preheader, label %end14, !llvm.loop !1

end14:
  ret void
}

; Each lane loads and stores only if its own condition holds.
define void @change_conditional(ptr noalias %a, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc8, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i64, ptr %c, i64 %j
  %0 = load i64, ptr %at
  %cmp4 = icmp sgt i64 %0, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:
  %at5 = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at6 = getelementptr inbounds [16 x i64], ptr %at5, i64 0, i64 %j
  %1 = load i64, ptr %at6
  %xor = xor i64 %1, %i
  store i64 %xor, ptr %at6
  br label %if.end

if.end:
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc8 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc8, 4
  br i1 %cmp, label %cond1.preheader, label %end9, !llvm.loop !2

end9:
  ret void
}

define void @change_lookup(ptr noalias %a, ptr noalias %t) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  %0 = load i64, ptr %at4
  %and = and i64 %0, 3
  %at5 = getelementptr inbounds i64, ptr %t, i64 %and
  %1 = load i64, ptr %at5
  store i64 %1, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10, !llvm.loop !3

end10:
  ret void
}

define void @change_intrinsic(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc8, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x double], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x double], ptr %at, i64 0, i64 %j
  %0 = load double, ptr %at4
  %1 = call double @llvm.fabs.f64(double %0)
  store double %1, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc8 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc8, 4
  br i1 %cmp, label %cond1.preheader, label %end9, !llvm.loop !4

end9:
  ret void
}

declare double @llvm.fabs.f64(double)

; (<, =) from a statement to a later one is kept, since all lanes of the first come first.
define void @change_forward(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc8, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %add
  %0 = load i64, ptr %at4
  %at6 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  store i64 %0, ptr %at6
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc8 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc8, 4
  br i1 %cmp, label %cond1.preheader, label %end9, !llvm.loop !5

end9:
  ret void
}

; (<, =) from a statement to an earlier one is not.
define void @keep_backward(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc8, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  %0 = load i64, ptr %at4
  %add = add nsw i64 %j, 1
  %at6 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %add
  store i64 %0, ptr %at6
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc8 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc8, 4
  br i1 %cmp, label %cond1.preheader, label %end9, !llvm.loop !6

end9:
  ret void
}

; A variable would go from one lane to the next.
define double @keep_sum_of_sums(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %t = phi double [ %add5, %end ], [ 0.000000e+00, %entry ]
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s = phi double [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x double], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x double], ptr %at, i64 0, i64 %j
  %0 = load double, ptr %at4
  %add = fadd double %s, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi double [ %add, %body3 ]
  %add5 = fadd double %t, %add.lcssa
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8, !llvm.loop !7

end8:
  %add5.lcssa = phi double [ %add5, %end ]
  ret double %add5.lcssa
}

; The lanes would make different trips.
define void @keep_triangular(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %add, %end ], [ 0, %entry ]
  %add = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 0, %add
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  store i64 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2.1 = icmp slt i64 %inc, %add
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !8

end7:
  ret void
}

define void @keep_disabled(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  store i64 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !9

end7:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll_and_jam.disable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll_and_jam.disable"}}
!3 = distinct !{!3, !{!"llvm.loop.unroll_and_jam.disable"}}
!4 = distinct !{!4, !{!"llvm.loop.unroll_and_jam.disable"}}
!5 = distinct !{!5, !{!"llvm.loop.unroll_and_jam.disable"}}
!6 = distinct !{!6, !{!"llvm.loop.unroll_and_jam.disable"}}
!7 = distinct !{!7, !{!"llvm.loop.unroll_and_jam.disable"}}
!8 = distinct !{!8, !{!"llvm.loop.unroll_and_jam.disable"}}
!9 = distinct !{!9, !{!"llvm.loop.unroll.disable"}, !{!"llvm.loop.vectorize.width", i32 1}}
