target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; Function Attrs: nounwind willreturn memory(none)
declare double @f(double) #0

define void @too_wide(ptr %p) #1 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds double, ptr %p, i64 %i
  %x = load double, ptr %at
  %y = call double @f(double %x) #4
  store double %y, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 1024
  br i1 %more, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %loop
  ret void
}

define void @too_narrow(ptr %p) #2 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds double, ptr %p, i64 %i
  %x = load double, ptr %at
  %y = call double @f(double %x) #5
  store double %y, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 1024
  br i1 %more, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %loop
  ret void
}

define void @too_new(ptr %p) #3 {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %3, %vector.body ]
  %0 = mul i64 %index, 8
  %1 = getelementptr i8, ptr %p, i64 %0
  %x.wide = load <4 x double>, ptr %1, align 8
  %2 = call <4 x double> @_ZGVcN4v_f(<4 x double> %x.wide)
  store <4 x double> %2, ptr %1, align 8
  %3 = add nuw i64 %index, 4
  %4 = icmp eq i64 %3, 1024
  br i1 %4, label %middle.block, label %vector.body, !llvm.loop !3

middle.block:                                     ; preds = %vector.body
  br label %exit

exit:                                             ; preds = %middle.block
  ret void
}

declare <4 x double> @_ZGVcN4v_f(<4 x double>)

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { "target-features"="+sse2" }
attributes #2 = { "target-features"="+avx2" }
attributes #3 = { "target-features"="+avx" }
attributes #4 = { "vector-function-abi-variant"="_ZGV_LLVM_N4v_f(wide)" }
attributes #5 = { "vector-function-abi-variant"="_ZGVbN4v_f" }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 4}
!2 = !{!"llvm.loop.interleave.count", i32 1}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.isvectorized", i32 1}
!5 = !{!"llvm.loop.unroll.runtime.disable"}
