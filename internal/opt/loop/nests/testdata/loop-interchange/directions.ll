; flags: -force-loop-nests -pass-remarks

; (<, <) stays forward.
define void @change_both_forward(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %add, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add nsw i64 %i, 1
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %add
  %add6 = add nsw i64 %j, 1
  %at7 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %add6
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; (<, >) would become (>, <).
define void @keep_flow(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %add, %body3 ], [ 0, %cond1.preheader ]
  %add = add nsw i64 %i, 1
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %add
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add6 = add nsw i64 %j, 1
  %at7 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %add6
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; The same directions, from a load to a store.
define void @keep_anti(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %add5, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add
  %0 = load i32, ptr %at4
  %add5 = add nsw i64 %i, 1
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add5, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; The same directions, between two trips of one store.
define void @keep_output(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc5, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %add = add nsw i64 %i, %j
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %conv, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc5 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc5, 4
  br i1 %cmp, label %cond1.preheader, label %end6

end6:
  ret void
}

; The statement after the inner loop feeds the next trip's inner loop, so the outer cannot be distributed.
define void @keep_backward(ptr noalias %a, ptr noalias %s) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %add8, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %s, i64 %j
  %0 = load i32, ptr %at
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  %1 = load i32, ptr %at5
  %add = add nsw i32 %1, %0
  store i32 %add, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %at7 = getelementptr inbounds [16 x i32], ptr %a, i64 0, i64 %j
  %2 = load i32, ptr %at7
  %add8 = add nsw i64 %j, 1
  %at9 = getelementptr inbounds i32, ptr %s, i64 %add8
  store i32 %2, ptr %at9
  %cmp = icmp slt i64 %add8, 4
  br i1 %cmp, label %cond1.preheader, label %end12

end12:
  ret void
}

; The statement before it feeds the next trip's, which distribution keeps.
define void @change_forward(ptr noalias %a, ptr noalias %s) {
entry:
  br label %body

body:
  %j = phi i64 [ %add, %end ], [ 0, %entry ]
  %conv = trunc i64 %j to i32
  %add = add nsw i64 %j, 1
  %at = getelementptr inbounds i32, ptr %s, i64 %add
  store i32 %conv, ptr %at
  br label %body4

body4:
  %i = phi i64 [ %inc, %body4 ], [ 0, %body ]
  %at5 = getelementptr inbounds i32, ptr %s, i64 %j
  %0 = load i32, ptr %at5
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body4, label %end

end:
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %body, label %end10

end10:
  ret void
}
