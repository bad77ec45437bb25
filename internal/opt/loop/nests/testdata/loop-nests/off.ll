; flags: -loop-nests=false -force-loop-nests -pass-remarks

define void @keep_columns(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

define void @keep_neighbours(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  br label %body4

body4:
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:
  ret void
}

; A pragma is met all the same.
define void @change_pragma(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %conv, ptr %at4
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

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
