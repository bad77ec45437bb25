; flags: -force-loop-nests -loop-tile-size=2 -pass-remarks

define void @change_transpose(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  br label %cond

cond:
  %i = phi i64 [ 0, %entry ], [ %inc8, %end ]
  %cmp = icmp slt i64 %i, %n
  br i1 %cmp, label %cond1.preheader, label %end9

cond1.preheader:
  br label %cond1

cond1:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %cmp2 = icmp slt i64 %j, 5
  br i1 %cmp2, label %body3, label %end

body3:
  %at = getelementptr inbounds [16 x i32], ptr %b, i64 %j
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %i
  %0 = load i32, ptr %at4
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at6 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %j
  store i32 %0, ptr %at6
  %inc = add nsw i64 %j, 1
  br label %cond1

end:
  %inc8 = add nsw i64 %i, 1
  br label %cond

end9:
  ret void
}
