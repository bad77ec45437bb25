define float @change_conditional_sum(ptr %a, float %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x float> splat (float -0.000000e+00), float %start, i64 0
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %sum.wide = phi <4 x float> [ %0, %vector.ph ], [ %sum.next.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %3, %vector.body ]
  %1 = mul i64 %index, 4
  %2 = getelementptr i8, ptr %a, i64 %1
  %x.wide = load <4 x float>, ptr %2, align 4
  %large.wide = fcmp ogt <4 x float> %x.wide, splat (float 1.000000e+09)
  %more.wide = fadd fast <4 x float> %sum.wide, %x.wide
  %sum.next.wide = select <4 x i1> %large.wide, <4 x float> %more.wide, <4 x float> %sum.wide
  %3 = add nuw i64 %index, 4
  %4 = icmp eq i64 %3, 8
  br i1 %4, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %sum.next.wide.lcssa = phi <4 x float> [ %sum.next.wide, %vector.body ]
  %5 = call reassoc nsz arcp contract afn float @llvm.vector.reduce.fadd.v4f32(float -0.000000e+00, <4 x float> %sum.next.wide.lcssa)
  br label %exit

exit:                                             ; preds = %middle.block
  %sum.next.lcssa = phi float [ %5, %middle.block ]
  ret float %sum.next.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
