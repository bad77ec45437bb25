; passes: loop-vectorize
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare double @f(double) nounwind willreturn memory(none)

; It would be passed two halves, and looks for one whole.
define void @too_wide(ptr %p) "target-features"="+sse2" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds double, ptr %p, i64 %i
  %x = load double, ptr %at
  %y = call double @f(double %x) "vector-function-abi-variant"="_ZGV_LLVM_N4v_f(wide)"
  store double %y, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 1024
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

; It would be passed one whole, and looks for two halves.
define void @too_narrow(ptr %p) "target-features"="+avx2" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds double, ptr %p, i64 %i
  %x = load double, ptr %at
  %y = call double @f(double %x) "vector-function-abi-variant"="_ZGVbN4v_f"
  store double %y, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 1024
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

; Only the first of these runs without AVX2.
define void @too_new(ptr %p) "target-features"="+avx" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds double, ptr %p, i64 %i
  %x = load double, ptr %at
  %y = call double @f(double %x) "vector-function-abi-variant"="_ZGVcN4v_f,_ZGVdN4v_f"
  store double %y, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 1024
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.vectorize.width", i32 4}, !{!"llvm.loop.interleave.count", i32 1}}
