; flags: -force-loop-nests -loop-tile-size=2 -pass-remarks

define void @change_transpose(ptr %a, ptr %b, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end9

cond1.preheader.preheader:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc8, %end ], [ 0, %cond1.preheader.preheader ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %mul = mul nsw i64 %j, %n
  %add = add nsw i64 %mul, %i
  %at = getelementptr inbounds i32, ptr %b, i64 %add
  %0 = load i32, ptr %at
  %mul4 = mul nsw i64 %i, %n
  %add5 = add nsw i64 %mul4, %j
  %at6 = getelementptr inbounds i32, ptr %a, i64 %add5
  store i32 %0, ptr %at6
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, %n
  br i1 %cmp2, label %body3, label %end

end:
  %inc8 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc8, %n
  br i1 %cmp1, label %cond1.preheader, label %end9.loopexit

end9.loopexit:
  br label %end9

end9:
  ret void
}

; (<, =) and (=, <) let both loops be tiled.
define void @change_wavefront(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc14, %end ], [ 0, %entry ]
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
  %1 = load i32, ptr %at7
  %add8 = add i32 %0, %1
  %at12 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %add
  store i32 %add8, ptr %at12
  %cmp2 = icmp slt i64 %add, 5
  br i1 %cmp2, label %body3, label %end

end:
  %inc14 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc14, 5
  br i1 %cmp, label %cond1.preheader, label %end15

end15:
  ret void
}

; (<, >) would cross into a tile that has been done.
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
  %cmp2 = icmp slt i64 %add, 5
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 5
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

define void @keep_triangular(ptr %a) {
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
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %j
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %i
  store i32 0, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2.1 = icmp slt i64 %inc, %add
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %cmp = icmp slt i64 %add, 5
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

define void @keep_imperfect(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc8, %end ], [ 0, %entry ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at1 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 7
  store i32 0, ptr %at1
  br label %body4

body4:
  %j = phi i64 [ %inc, %body4 ], [ 0, %body ]
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %j
  %at6 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %i
  store i32 1, ptr %at6
  %inc = add nsw i64 %j, 1
  %cmp3 = icmp slt i64 %inc, 5
  br i1 %cmp3, label %body4, label %end

end:
  %inc8 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc8, 5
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
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %j
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %i
  %0 = load float, ptr %at4
  %add = fadd float %s1, %0
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 5
  br i1 %cmp2, label %body3, label %end

end:
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 5
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}
