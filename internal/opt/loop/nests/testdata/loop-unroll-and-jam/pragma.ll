; passes: loop-unroll-and-jam<forced-only>,transform-warning
; flags: -unroll-and-jam-count=2 -pass-remarks

; The count overrides the flag.
define void @change_count(ptr %a) {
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

define void @change_enable(ptr %a) {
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
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !1

end7:
  ret void
}

; (<, <, >) is kept by the middle loop, which keeps its place.
define void @change_middle_decides(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc18, %end16 ], [ 0, %entry ]
  br label %cond4.preheader

cond4.preheader:
  %j = phi i64 [ %inc15, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:
  %k = phi i64 [ %add, %body6 ], [ 0, %cond4.preheader ]
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %add = add nsw i64 %k, 1
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %add
  %0 = load i32, ptr %at8
  %add9 = add nsw i64 %i, 1
  %at10 = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %add9
  %add11 = add nsw i64 %j, 1
  %at12 = getelementptr inbounds [16 x [16 x i32]], ptr %at10, i64 0, i64 %add11
  %at13 = getelementptr inbounds [16 x i32], ptr %at12, i64 0, i64 %k
  store i32 %0, ptr %at13
  %cmp5 = icmp slt i64 %add, 2
  br i1 %cmp5, label %body6, label %end

end:
  %inc15 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc15, 2
  br i1 %cmp2, label %cond4.preheader, label %end16

end16:
  %inc18 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc18, 2
  br i1 %cmp, label %cond1.preheader, label %end19, !llvm.loop !2

end19:
  ret void
}

; (<, =, >) is not.
define void @keep_inner_decides(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc17, %end15 ], [ 0, %entry ]
  br label %cond4.preheader

cond4.preheader:
  %j = phi i64 [ %inc14, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:
  %k = phi i64 [ %add, %body6 ], [ 0, %cond4.preheader ]
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %add = add nsw i64 %k, 1
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %add
  %0 = load i32, ptr %at8
  %add9 = add nsw i64 %i, 1
  %at10 = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %add9
  %at11 = getelementptr inbounds [16 x [16 x i32]], ptr %at10, i64 0, i64 %j
  %at12 = getelementptr inbounds [16 x i32], ptr %at11, i64 0, i64 %k
  store i32 %0, ptr %at12
  %cmp5 = icmp slt i64 %add, 2
  br i1 %cmp5, label %body6, label %end

end:
  %inc14 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc14, 2
  br i1 %cmp2, label %cond4.preheader, label %end15

end15:
  %inc17 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc17, 2
  br i1 %cmp, label %cond1.preheader, label %end18, !llvm.loop !3

end18:
  ret void
}

; (<, <, >) is kept by the loop around the one that is jammed.
define void @change_outer_decides(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc18, %end16 ], [ 0, %entry ]
  br label %cond4.preheader

cond4.preheader:
  %j = phi i64 [ %inc15, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:
  %k = phi i64 [ %add, %body6 ], [ 0, %cond4.preheader ]
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %add = add nsw i64 %k, 1
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %add
  %0 = load i32, ptr %at8
  %add9 = add nsw i64 %i, 1
  %at10 = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %add9
  %add11 = add nsw i64 %j, 1
  %at12 = getelementptr inbounds [16 x [16 x i32]], ptr %at10, i64 0, i64 %add11
  %at13 = getelementptr inbounds [16 x i32], ptr %at12, i64 0, i64 %k
  store i32 %0, ptr %at13
  %cmp5 = icmp slt i64 %add, 2
  br i1 %cmp5, label %body6, label %end

end:
  %inc15 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc15, 2
  br i1 %cmp2, label %cond4.preheader, label %end16, !llvm.loop !4

end16:
  %inc18 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc18, 2
  br i1 %cmp, label %cond1.preheader, label %end19

end19:
  ret void
}

define void @change_optsize(ptr %a) optsize {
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
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !5

end7:
  ret void
}

define void @keep_count_of_one(ptr %a) {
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
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !6

end7:
  ret void
}

define void @keep_disable(ptr %a) {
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
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !7

end7:
  ret void
}

define void @keep_no_pragma(ptr %a) {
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
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

; A pragma does not make it legal.
define void @keep_call(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc5, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  call void @opaque()
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc5 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc5, 4
  br i1 %cmp, label %cond1.preheader, label %end6, !llvm.loop !8

end6:
  ret void
}

declare void @opaque()

define void @keep_innermost(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 4
  br i1 %cmp, label %body, label %end, !llvm.loop !9

end:
  ret void
}

; The pragma on the inner loop is not met, and must not be lost with the outer's.
define void @change_one_of_two(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc17, %end15 ], [ 0, %entry ]
  br label %cond4.preheader

cond4.preheader:
  %j = phi i64 [ %inc14, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:
  %k = phi i64 [ %add, %body6 ], [ 0, %cond4.preheader ]
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %add = add nsw i64 %k, 1
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %add
  %0 = load i32, ptr %at8
  %add10 = add nsw i64 %j, 1
  %at11 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %add10
  %at12 = getelementptr inbounds [16 x i32], ptr %at11, i64 0, i64 %k
  store i32 %0, ptr %at12
  %cmp5 = icmp slt i64 %add, 2
  br i1 %cmp5, label %body6, label %end

end:
  %inc14 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc14, 2
  br i1 %cmp2, label %cond4.preheader, label %end15, !llvm.loop !10

end15:
  %inc17 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc17, 2
  br i1 %cmp, label %cond1.preheader, label %end18, !llvm.loop !11

end18:
  ret void
}

define void @change_both(ptr %a) {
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
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %k
  store i32 %conv, ptr %at8
  %inc = add nsw i64 %k, 1
  %cmp5 = icmp slt i64 %inc, 2
  br i1 %cmp5, label %body6, label %end

end:
  %inc10 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc10, 2
  br i1 %cmp2, label %cond4.preheader, label %end11, !llvm.loop !12

end11:
  %inc13 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc13, 2
  br i1 %cmp, label %cond1.preheader, label %end14, !llvm.loop !13

end14:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll_and_jam.count", i32 3}}
!1 = distinct !{!1, !{!"llvm.loop.unroll_and_jam.enable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!3 = distinct !{!3, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!4 = distinct !{!4, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!5 = distinct !{!5, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!6 = distinct !{!6, !{!"llvm.loop.unroll_and_jam.count", i32 1}}
!7 = distinct !{!7, !{!"llvm.loop.unroll_and_jam.disable"}}
!8 = distinct !{!8, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!9 = distinct !{!9, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!10 = distinct !{!10, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!11 = distinct !{!11, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!12 = distinct !{!12, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!13 = distinct !{!13, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
