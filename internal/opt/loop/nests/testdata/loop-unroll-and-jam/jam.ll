; flags: -force-loop-nests -unroll-and-jam-count=2 -vectorize-loops=false -pass-remarks

; Each row's sum keeps its order. A loop follows for the odd row.
define void @change_row_sums(ptr noalias %a, ptr noalias %y, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end8

cond1.preheader.preheader:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc7, %end ], [ 0, %cond1.preheader.preheader ]
  br label %body3

body3:
  %s = phi float [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s, %0
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %at5 = getelementptr inbounds float, ptr %y, i64 %i
  store float %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc7, %n
  br i1 %cmp1, label %cond1.preheader, label %end8.loopexit

end8.loopexit:
  br label %end8

end8:
  ret void
}

; The element is held in a register.
define void @change_promoted(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %at5 = getelementptr inbounds float, ptr %y, i64 %i
  %1 = load float, ptr %at5
  %add = fadd float %1, %0
  store float %add, ptr %at5
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc7 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  ret void
}

; The copies share the trips that both make.
define void @change_triangular(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %add, %end ], [ 0, %entry ]
  %add = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 0, %add
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %conv, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2.1 = icmp slt i64 %inc, %add
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

; (<, =) is kept by the order of the copies.
define void @change_down_columns(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add i32 %0, 1
  %add5 = add nsw i64 %i, 1
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %add, ptr %at7
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; The outer loop's own sum is still added to row by row.
define float @change_sum_of_sums(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %t = phi float [ %add5, %end ], [ 0.000000e+00, %entry ]
  %i = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s = phi float [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s, %0
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %add5 = fadd float %t, %add.lcssa
  %inc7 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  %add5.lcssa = phi float [ %add5, %end ]
  ret float %add5.lcssa
}

; (<, >): the second copy would load before the first has stored.
define void @keep_skewed(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %add, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add
  %0 = load i32, ptr %at4
  %add5 = add nsw i64 %i, 1
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; The next trip begins with what this one ends with.
define void @keep_backward(ptr noalias %a, ptr noalias %y) {
entry:
  br label %body

body:
  %i = phi i64 [ %add, %end ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %y, i64 %i
  %0 = load i32, ptr %at
  br label %body3

body3:
  %s = phi i32 [ %xor, %body3 ], [ %0, %body ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %body ]
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  %1 = load i32, ptr %at5
  %xor = xor i32 %s, %1
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %xor.lcssa = phi i32 [ %xor, %body3 ]
  %add = add nsw i64 %i, 1
  %at6 = getelementptr inbounds i32, ptr %y, i64 %add
  store i32 %xor.lcssa, ptr %at6
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %body, label %end9

end9:
  ret void
}

define float @keep_float_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %s = phi float [ %add.lcssa, %end ], [ 0.000000e+00, %entry ]
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s1 = phi float [ %add, %body3 ], [ %s, %cond1.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s1, %0
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}

define void @keep_disabled(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !0

end7:
  ret void
}

define void @keep_not_unrolled(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !1

end7:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
