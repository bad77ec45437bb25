; flags: -force-loop-nests -loop-tile-size=4 -pass-remarks

; Each column's sum is expanded into an array, and keeps its order.
define void @change_column_sums(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s = phi float [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %at5 = getelementptr inbounds float, ptr %y, i64 %j
  store float %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 6
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  ret void
}

; A sum of integers may be regrouped, without its nsw.
define i32 @change_integer_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %s = phi i32 [ %add.lcssa, %end ], [ 0, %entry ]
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s1 = phi i32 [ %add, %body3 ], [ %s, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add nsw i32 %s1, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi i32 [ %add, %body3 ]
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  %add.lcssa.lcssa = phi i32 [ %add.lcssa, %end ]
  ret i32 %add.lcssa.lcssa
}

; So may one of floats whose flags allow it.
define float @change_reassoc_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %s = phi float [ %add.lcssa, %end ], [ 0.000000e+00, %entry ]
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s1 = phi float [ %add, %body3 ], [ %s, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd reassoc float %s1, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}

; Another order would round differently.
define float @keep_float_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %s = phi float [ %add.lcssa, %end ], [ 0.000000e+00, %entry ]
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s1 = phi float [ %add, %body3 ], [ %s, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s1, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}

; No reduction at all.
define i32 @keep_hash(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %h = phi i32 [ %add.lcssa, %end ], [ 0, %entry ]
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %h1 = phi i32 [ %add, %body3 ], [ %h, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %mul = mul i32 %h1, 31
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add i32 %mul, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi i32 [ %add, %body3 ]
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  %add.lcssa.lcssa = phi i32 [ %add.lcssa, %end ]
  ret i32 %add.lcssa.lcssa
}

; The partial sums are seen.
define void @keep_running_sum(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %s = phi i32 [ %add.lcssa, %end ], [ 0, %entry ]
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %s1 = phi i32 [ %add, %body3 ], [ %s, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add nsw i32 %s1, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi i32 [ %add, %body3 ]
  %at5 = getelementptr inbounds i32, ptr %y, i64 %j
  store i32 %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  ret void
}
