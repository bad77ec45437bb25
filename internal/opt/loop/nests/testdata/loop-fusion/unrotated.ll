; flags: -force-loop-nests -pass-remarks

define void @change_pair(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  br label %cond

cond:
  %i = phi i64 [ 0, %entry ], [ %inc, %body ]
  %cmp = icmp slt i64 %i, %n
  br i1 %cmp, label %body, label %cond3.preheader

body:
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  %at1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %add, ptr %at1
  %inc = add nsw i64 %i, 1
  br label %cond

cond3.preheader:
  br label %cond3

cond3:
  %i2 = phi i64 [ %inc9, %body5 ], [ 0, %cond3.preheader ]
  %cmp4 = icmp slt i64 %i2, %n
  br i1 %cmp4, label %body5, label %end10

body5:
  %at6 = getelementptr inbounds i32, ptr %b, i64 %i2
  %1 = load i32, ptr %at6
  %mul = mul nsw i32 %1, 3
  %at7 = getelementptr inbounds i32, ptr %a, i64 %i2
  store i32 %mul, ptr %at7
  %inc9 = add nsw i64 %i2, 1
  br label %cond3

end10:
  ret void
}
