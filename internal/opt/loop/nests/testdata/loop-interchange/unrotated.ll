; flags: -force-loop-nests -pass-remarks

; Loops that test first, with narrow counters, over arrays that may overlap.
define void @change_copy(ptr %a, ptr %b, i32 %n) {
entry:
  br label %cond

cond:
  %j = phi i32 [ 0, %entry ], [ %inc9, %end ]
  %cmp = icmp slt i32 %j, %n
  br i1 %cmp, label %cond1.preheader, label %end10

cond1.preheader:
  br label %cond1

cond1:
  %i = phi i32 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %cmp2 = icmp slt i32 %i, %n
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %i, %n
  %add = add nsw i32 %mul, %j
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds i32, ptr %b, i64 %idxprom
  %0 = load i32, ptr %at
  %mul4 = mul nsw i32 %i, %n
  %add5 = add nsw i32 %mul4, %j
  %idxprom6 = sext i32 %add5 to i64
  %at7 = getelementptr inbounds i32, ptr %a, i64 %idxprom6
  store i32 %0, ptr %at7
  %inc = add nsw i32 %i, 1
  br label %cond1

end:
  %inc9 = add nsw i32 %j, 1
  br label %cond

end10:
  ret void
}
