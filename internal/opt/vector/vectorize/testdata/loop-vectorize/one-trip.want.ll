target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_checked_stride(ptr noalias %a, i64 %step, i64 %n) #0 {
entry:
  %0 = freeze i64 %step
  %1 = icmp eq i64 %0, 1
  %2 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %3 = sub i64 %2, %index
  %4 = call i64 @llvm.umin.i64(i64 %3, i64 8)
  %5 = trunc i64 %4 to i8
  %6 = insertelement <8 x i8> poison, i8 %5, i64 0
  %7 = shufflevector <8 x i8> %6, <8 x i8> poison, <8 x i32> zeroinitializer
  %8 = icmp ult <8 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7>, %7
  %9 = icmp ule i64 %3, 8
  %10 = mul i64 %index, 4
  %11 = getelementptr i8, ptr %a, i64 %10
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 7), ptr align 4 %11, <8 x i1> %8)
  %12 = add i64 %index, 8
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %13 = mul i64 %2, 4
  %14 = getelementptr i8, ptr %a, i64 %13
  %15 = icmp eq i64 %2, %2
  br label %exit

scalar.ph:                                        ; preds = %entry
  %p.resume = phi ptr [ %a, %entry ]
  %i.resume = phi i64 [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = phi ptr [ %p.resume, %scalar.ph ], [ %q, %loop ]
  store i32 7, ptr %p
  %q = getelementptr i32, ptr %p, i64 %step
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_gather(ptr noalias %a, ptr noalias %b, i64 %step, i64 %n) #1 {
entry:
  %0 = mul i64 %step, 36
  %1 = freeze i64 %0
  %2 = freeze i64 %0
  %3 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %4 = insertelement <8 x i64> poison, i64 %2, i64 0
  %5 = shufflevector <8 x i64> %4, <8 x i64> poison, <8 x i32> zeroinitializer
  %6 = mul <8 x i64> %5, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %7 = mul i64 %2, 0
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %21, %vector.body ]
  %8 = sub i64 %3, %index
  %9 = call i64 @llvm.umin.i64(i64 %8, i64 8)
  %10 = trunc i64 %9 to i8
  %11 = insertelement <8 x i8> poison, i8 %10, i64 0
  %12 = shufflevector <8 x i8> %11, <8 x i8> poison, <8 x i32> zeroinitializer
  %13 = icmp ult <8 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7>, %12
  %14 = icmp ule i64 %8, 8
  %15 = mul i64 %index, %2
  %16 = getelementptr i8, ptr %a, i64 %15
  %17 = getelementptr i8, ptr %16, i64 %7
  %18 = getelementptr i8, ptr %17, <8 x i64> %6
  %x.wide = call <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr> align 4 %18, <8 x i1> %13, <8 x i32> poison)
  %19 = mul i64 %index, 4
  %20 = getelementptr i8, ptr %b, i64 %19
  call void @llvm.masked.store.v8i32.p0(<8 x i32> %x.wide, ptr align 4 %20, <8 x i1> %13)
  %21 = add i64 %index, 8
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %22 = mul i64 %3, %1
  %23 = getelementptr i8, ptr %a, i64 %22
  %24 = icmp eq i64 %3, %3
  br label %exit

exit:                                             ; preds = %middle.block
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr>, <8 x i1>, <8 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v8i32.p0(<8 x i32>, ptr captures(none), <8 x i1>) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #4

attributes #0 = { "target-features"="+avx512vl,+avx512bw" }
attributes #1 = { "target-cpu"="skylake-avx512" "target-features"="+avx512vl,+avx512bw" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1}
!4 = distinct !{!4, !1, !2}
