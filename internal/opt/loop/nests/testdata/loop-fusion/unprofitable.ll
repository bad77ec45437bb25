; flags: -pass-remarks

; A load would wait for the store of the trip before.
define void @keep_waiting(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:
  %i = phi i64 [ %add, %body ], [ 0, %entry ]
  %conv = trunc i64 %i to i32
  %add = add nsw i64 %i, 1
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %conv, ptr %at
  %cmp = icmp slt i64 %add, 50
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
  %cmp3 = icmp slt i64 %add7, 50
  br i1 %cmp3, label %body5, label %end13

end13:
  ret void
}

; The sum would keep the first from being vectorised.
define float @keep_vectorisable(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds float, ptr %a, i64 %i
  %0 = load float, ptr %at
  %mul = fmul float %0, 2.000000e+00
  store float %mul, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 50
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  br label %body4

body4:
  %s = phi float [ %add, %body4 ], [ 0.000000e+00, %body4.preheader ]
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds float, ptr %a, i64 %i1
  %1 = load float, ptr %at5
  %add = fadd float %s, %1
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 50
  br i1 %cmp3, label %body4, label %end8

end8:
  %add.lcssa = phi float [ %add, %body4 ]
  ret float %add.lcssa
}
