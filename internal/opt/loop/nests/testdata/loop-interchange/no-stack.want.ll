target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "bpf"

define void @keep_column_sums(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s = phi float [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi float [ %add, %body3 ]
  %at5 = getelementptr inbounds float, ptr %y, i64 %j
  store float %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 6
  br i1 %cmp, label %cond1.preheader, label %end8

end8:                                             ; preds = %end
  ret void
}
; @keep_column_sums, loop %cond1.preheader: loop-interchange: its shape, or a pragma, leaves no other order to try
