; flags: -force-loop-nests -pass-remarks

; Arrays that may overlap, in loops that may not run.
define void @change_pair(ptr %a, ptr %b, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %cond3.preheader

body.preheader:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %body.preheader ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  %at1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %add, ptr %at1
  %inc = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc, %n
  br i1 %cmp1, label %body, label %cond3.preheader.loopexit

cond3.preheader.loopexit:
  br label %cond3.preheader

cond3.preheader:
  %cmp4 = icmp slt i64 0, %n
  br i1 %cmp4, label %body5.preheader, label %end10

body5.preheader:
  br label %body5

body5:
  %i2 = phi i64 [ %inc9, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %b, i64 %i2
  %1 = load i32, ptr %at6
  %mul = mul nsw i32 %1, 3
  %at7 = getelementptr inbounds i32, ptr %a, i64 %i2
  store i32 %mul, ptr %at7
  %inc9 = add nsw i64 %i2, 1
  %cmp4.1 = icmp slt i64 %inc9, %n
  br i1 %cmp4.1, label %body5, label %end10.loopexit

end10.loopexit:
  br label %end10

end10:
  ret void
}

define void @change_three(ptr %a) {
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
  br i1 %cmp3, label %body4, label %body12.preheader

body12.preheader:
  br label %body12

body12:
  %i9 = phi i64 [ %inc15, %body12 ], [ 0, %body12.preheader ]
  %at13 = getelementptr inbounds i32, ptr %a, i64 %i9
  %2 = load i32, ptr %at13
  %xor = xor i32 %2, 5
  store i32 %xor, ptr %at13
  %inc15 = add nsw i64 %i9, 1
  %cmp11 = icmp slt i64 %inc15, 5
  br i1 %cmp11, label %body12, label %end16

end16:
  ret void
}

; The second needs only what the same or an earlier trip of the first stored.
define void @change_earlier_element(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:
  %i = phi i64 [ %add, %body ], [ 0, %entry ]
  %conv = trunc i64 %i to i32
  %add = add nsw i64 %i, 1
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %conv, ptr %at
  %cmp = icmp slt i64 %add, 5
  br i1 %cmp, label %body, label %body5.preheader

body5.preheader:
  br label %body5

body5:
  %i1 = phi i64 [ %add7, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %a, i64 %i1
  %0 = load i32, ptr %at6
  %add7 = add nsw i64 %i1, 1
  %at8 = getelementptr inbounds i32, ptr %a, i64 %add7
  %1 = load i32, ptr %at8
  %add9 = add nsw i32 %0, %1
  %at10 = getelementptr inbounds i32, ptr %b, i64 %i1
  store i32 %add9, ptr %at10
  %cmp3 = icmp slt i64 %add7, 5
  br i1 %cmp3, label %body5, label %end13

end13:
  ret void
}

; Each sum keeps its order, and is used afterwards.
define float @change_sums(ptr %a) {
entry:
  br label %body

body:
  %s = phi float [ %add, %body ], [ 0.000000e+00, %entry ]
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds float, ptr %a, i64 %i
  %0 = load float, ptr %at
  %add = fadd float %s, %0
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  %add.lcssa = phi float [ %add, %body ]
  br label %body4

body4:
  %t = phi float [ %mul, %body4 ], [ 1.000000e+00, %body4.preheader ]
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds float, ptr %a, i64 %i1
  %1 = load float, ptr %at5
  %mul = fmul float %t, %1
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:
  %mul.lcssa = phi float [ %mul, %body4 ]
  %sub = fsub float %add.lcssa, %mul.lcssa
  ret float %sub
}
