; flags: -force-loop-nests -unroll-and-jam-count=2 -vectorize-loops=false -pass-remarks

define void @change_row_sums(ptr noalias %a, ptr noalias %y, i64 %n) {
entry:
  br label %cond

cond:
  %i = phi i64 [ 0, %entry ], [ %inc7, %end ]
  %cmp = icmp slt i64 %i, 3
  br i1 %cmp, label %cond1.preheader, label %end8

cond1.preheader:
  br label %cond1

cond1:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %s = phi float [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %cmp2 = icmp slt i64 %j, %n
  br i1 %cmp2, label %body3, label %end

body3:
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s, %0
  %inc = add nsw i64 %j, 1
  br label %cond1

end:
  %s.lcssa = phi float [ %s, %cond1 ]
  %at5 = getelementptr inbounds float, ptr %y, i64 %i
  store float %s.lcssa, ptr %at5
  %inc7 = add nsw i64 %i, 1
  br label %cond

end8:
  ret void
}

; The inner loop makes no trips in the first row.
define void @change_triangular(ptr %a) {
entry:
  br label %cond

cond:
  %i = phi i64 [ 0, %entry ], [ %inc6, %end ]
  %cmp = icmp slt i64 %i, 4
  br i1 %cmp, label %cond1.preheader, label %end7

cond1.preheader:
  br label %cond1

cond1:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %cmp2 = icmp slt i64 %j, %i
  br i1 %cmp2, label %body3, label %end

body3:
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %conv, ptr %at4
  %inc = add nsw i64 %j, 1
  br label %cond1

end:
  %inc6 = add nsw i64 %i, 1
  br label %cond

end7:
  ret void
}
