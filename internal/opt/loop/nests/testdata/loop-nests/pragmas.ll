; passes: loop-nests,transform-warning
; flags: -force-loop-nests -mtriple=x86_64 -pass-remarks

; The pragma is met, though a plan for the loop around it would be cheaper.
define void @change_inner_pragma(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc13, %end11 ], [ 0, %entry ]
  br label %cond4.preheader

cond4.preheader:
  %j = phi i64 [ %inc10, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:
  %k = phi i64 [ %inc, %body6 ], [ 0, %cond4.preheader ]
  %conv = trunc i64 %k to i32
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %k
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %i
  store i32 %conv, ptr %at8
  %inc = add nsw i64 %k, 1
  %cmp5 = icmp slt i64 %inc, 2
  br i1 %cmp5, label %body6, label %end

end:
  %inc10 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc10, 2
  br i1 %cmp2, label %cond4.preheader, label %end11, !llvm.loop !0

end11:
  %inc13 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc13, 8
  br i1 %cmp, label %cond1.preheader, label %end14

end14:
  ret void
}

; Fusion would lose the second loop's pragma.
define void @keep_unfused(ptr %a) {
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
  br i1 %cmp3, label %body4, label %end8, !llvm.loop !1

end8:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!1 = distinct !{!1, !{!"llvm.loop.vectorize.width", i32 1}}
