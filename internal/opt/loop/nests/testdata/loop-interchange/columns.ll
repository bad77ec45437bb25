; flags: -force-loop-nests -pass-remarks

; The inner loop goes down a column.
define void @change_columns(ptr %a, i64 %n, i64 %m) {
entry:
  %cmp = icmp slt i64 0, %m
  br i1 %cmp, label %cond1.preheader.preheader, label %end7

cond1.preheader.preheader:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc6, %end ], [ 0, %cond1.preheader.preheader ]
  %cmp2 = icmp slt i64 0, %n
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %mul = mul nsw i64 %i, %m
  %add = add nsw i64 %mul, %j
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  %0 = load i32, ptr %at
  %add4 = add nsw i32 %0, 1
  store i32 %add4, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp2.1 = icmp slt i64 %inc, %n
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %inc6 = add nsw i64 %j, 1
  %cmp1 = icmp slt i64 %inc6, %m
  br i1 %cmp1, label %cond1.preheader, label %end7.loopexit

end7.loopexit:
  br label %end7

end7:
  ret void
}
