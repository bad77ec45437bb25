; Nests as a compiler leaves them after mem2reg, each named for what suits it.

define void @interchange(i32 %n, i32 %m, ptr %a, ptr %b) {
entry:
  br label %cond

cond:
  %j = phi i32 [ 0, %entry ], [ %inc10, %latch9 ]
  %cmp = icmp slt i32 %j, %m
  br i1 %cmp, label %body, label %end11

body:
  br label %cond1

cond1:
  %i = phi i32 [ 0, %body ], [ %inc, %latch ]
  %cmp2 = icmp slt i32 %i, %n
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %i, %m
  %add = add nsw i32 %mul, %j
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds double, ptr %b, i64 %idxprom
  %0 = load double, ptr %at
  %add4 = fadd double %0, 1.000000e+00
  %mul5 = mul nsw i32 %i, %m
  %add6 = add nsw i32 %mul5, %j
  %idxprom7 = sext i32 %add6 to i64
  %at8 = getelementptr inbounds double, ptr %a, i64 %idxprom7
  store double %add4, ptr %at8
  br label %latch

latch:
  %inc = add nsw i32 %i, 1
  br label %cond1

end:
  br label %latch9

latch9:
  %inc10 = add nsw i32 %j, 1
  br label %cond

end11:
  ret void
}

define void @fusion(i32 %n, ptr %x, ptr %y, ptr %z) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc, %latch ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end

body:
  %idxprom = sext i32 %i to i64
  %at = getelementptr inbounds double, ptr %x, i64 %idxprom
  %0 = load double, ptr %at
  %add = fadd double %0, 1.000000e+00
  %idxprom1 = sext i32 %i to i64
  %at2 = getelementptr inbounds double, ptr %y, i64 %idxprom1
  store double %add, ptr %at2
  br label %latch

latch:
  %inc = add nsw i32 %i, 1
  br label %cond

end:
  br label %cond4

cond4:
  %i3 = phi i32 [ 0, %end ], [ %inc14, %latch13 ]
  %cmp5 = icmp slt i32 %i3, %n
  br i1 %cmp5, label %body6, label %end15

body6:
  %idxprom7 = sext i32 %i3 to i64
  %at8 = getelementptr inbounds double, ptr %y, i64 %idxprom7
  %1 = load double, ptr %at8
  %idxprom9 = sext i32 %i3 to i64
  %at10 = getelementptr inbounds double, ptr %x, i64 %idxprom9
  %2 = load double, ptr %at10
  %mul = fmul double %1, %2
  %idxprom11 = sext i32 %i3 to i64
  %at12 = getelementptr inbounds double, ptr %z, i64 %idxprom11
  store double %mul, ptr %at12
  br label %latch13

latch13:
  %inc14 = add nsw i32 %i3, 1
  br label %cond4

end15:
  ret void
}

define void @tile(i32 %n, ptr %a, ptr %b) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc9, %latch8 ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end10

body:
  br label %cond1

cond1:
  %j = phi i32 [ 0, %body ], [ %inc, %latch ]
  %cmp2 = icmp slt i32 %j, %n
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %j, %n
  %add = add nsw i32 %mul, %i
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds double, ptr %b, i64 %idxprom
  %0 = load double, ptr %at
  %mul4 = mul nsw i32 %i, %n
  %add5 = add nsw i32 %mul4, %j
  %idxprom6 = sext i32 %add5 to i64
  %at7 = getelementptr inbounds double, ptr %a, i64 %idxprom6
  store double %0, ptr %at7
  br label %latch

latch:
  %inc = add nsw i32 %j, 1
  br label %cond1

end:
  br label %latch8

latch8:
  %inc9 = add nsw i32 %i, 1
  br label %cond

end10:
  ret void
}

define void @jam(i32 %n, i32 %m, ptr %a, ptr %x, ptr %y) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc11, %latch10 ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end12

body:
  br label %cond1

cond1:
  %j = phi i32 [ 0, %body ], [ %inc, %latch ]
  %s = phi double [ 0.000000e+00, %body ], [ %add7, %latch ]
  %cmp2 = icmp slt i32 %j, %m
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %i, %m
  %add = add nsw i32 %mul, %j
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds double, ptr %a, i64 %idxprom
  %0 = load double, ptr %at
  %idxprom4 = sext i32 %j to i64
  %at5 = getelementptr inbounds double, ptr %x, i64 %idxprom4
  %1 = load double, ptr %at5
  %mul6 = fmul double %0, %1
  %add7 = fadd double %s, %mul6
  br label %latch

latch:
  %inc = add nsw i32 %j, 1
  br label %cond1, !llvm.loop !0

end:
  %idxprom8 = sext i32 %i to i64
  %at9 = getelementptr inbounds double, ptr %y, i64 %idxprom8
  store double %s, ptr %at9
  br label %latch10

latch10:
  %inc11 = add nsw i32 %i, 1
  br label %cond

end12:
  ret void
}

define void @product(i32 %n, ptr %a, ptr %b, ptr %c) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc21, %latch20 ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end22

body:
  br label %cond1

cond1:
  %j = phi i32 [ 0, %body ], [ %inc18, %latch17 ]
  %cmp2 = icmp slt i32 %j, %n
  br i1 %cmp2, label %body3, label %end19

body3:
  br label %cond4

cond4:
  %k = phi i32 [ 0, %body3 ], [ %inc, %latch ]
  %cmp5 = icmp slt i32 %k, %n
  br i1 %cmp5, label %body6, label %end

body6:
  %mul = mul nsw i32 %i, %n
  %add = add nsw i32 %mul, %k
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds double, ptr %a, i64 %idxprom
  %0 = load double, ptr %at
  %mul7 = mul nsw i32 %k, %n
  %add8 = add nsw i32 %mul7, %j
  %idxprom9 = sext i32 %add8 to i64
  %at10 = getelementptr inbounds double, ptr %b, i64 %idxprom9
  %1 = load double, ptr %at10
  %mul11 = fmul double %0, %1
  %mul12 = mul nsw i32 %i, %n
  %add13 = add nsw i32 %mul12, %j
  %idxprom14 = sext i32 %add13 to i64
  %at15 = getelementptr inbounds double, ptr %c, i64 %idxprom14
  %2 = load double, ptr %at15
  %add16 = fadd double %2, %mul11
  store double %add16, ptr %at15
  br label %latch

latch:
  %inc = add nsw i32 %k, 1
  br label %cond4

end:
  br label %latch17

latch17:
  %inc18 = add nsw i32 %j, 1
  br label %cond1

end19:
  br label %latch20

latch20:
  %inc21 = add nsw i32 %i, 1
  br label %cond

end22:
  ret void
}

define void @pragma(i32 %n, ptr %a) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc5, %latch4 ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end6

body:
  br label %cond1

cond1:
  %j = phi i32 [ 0, %body ], [ %inc, %latch ]
  %cmp2 = icmp slt i32 %j, %n
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %i, %n
  %add = add nsw i32 %mul, %j
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds i32, ptr %a, i64 %idxprom
  store i32 %j, ptr %at
  br label %latch

latch:
  %inc = add nsw i32 %j, 1
  br label %cond1

end:
  br label %latch4

latch4:
  %inc5 = add nsw i32 %i, 1
  br label %cond, !llvm.loop !1

end6:
  ret void
}

define void @skewed(i32 %n, ptr %a) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc11, %latch10 ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end12

body:
  br label %cond1

cond1:
  %j = phi i32 [ 0, %body ], [ %inc, %latch ]
  %sub = sub nsw i32 %n, 1
  %cmp2 = icmp slt i32 %j, %sub
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %i, %n
  %add = add nsw i32 %mul, %j
  %add4 = add nsw i32 %add, 1
  %idxprom = sext i32 %add4 to i64
  %at = getelementptr inbounds i32, ptr %a, i64 %idxprom
  %0 = load i32, ptr %at
  %xor = xor i32 %0, 1
  %add5 = add nsw i32 %i, 1
  %mul6 = mul nsw i32 %add5, %n
  %add7 = add nsw i32 %mul6, %j
  %idxprom8 = sext i32 %add7 to i64
  %at9 = getelementptr inbounds i32, ptr %a, i64 %idxprom8
  store i32 %xor, ptr %at9
  br label %latch

latch:
  %inc = add nsw i32 %j, 1
  br label %cond1

end:
  br label %latch10

latch10:
  %inc11 = add nsw i32 %i, 1
  br label %cond, !llvm.loop !2

end12:
  ret void
}

define void @rows(i32 %n, i32 %m, ptr %a) {
entry:
  br label %cond

cond:
  %i = phi i32 [ 0, %entry ], [ %inc6, %latch5 ]
  %cmp = icmp slt i32 %i, %n
  br i1 %cmp, label %body, label %end7

body:
  br label %cond1

cond1:
  %j = phi i32 [ 0, %body ], [ %inc, %latch ]
  %cmp2 = icmp slt i32 %j, %m
  br i1 %cmp2, label %body3, label %end

body3:
  %mul = mul nsw i32 %i, %m
  %add = add nsw i32 %mul, %j
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds i32, ptr %a, i64 %idxprom
  %0 = load i32, ptr %at
  %add4 = add nsw i32 %0, 1
  store i32 %add4, ptr %at
  br label %latch

latch:
  %inc = add nsw i32 %j, 1
  br label %cond1

end:
  br label %latch5

latch5:
  %inc6 = add nsw i32 %i, 1
  br label %cond

end7:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
!2 = distinct !{!2, !{!"llvm.loop.unroll_and_jam.count", i32 2}}
