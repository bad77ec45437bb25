target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

@pairs = global [15 x i32] zeroinitializer

define i32 @change_choice_starts_as_poison(i8 %x) {
entry:
  %0 = freeze i32 poison
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %1 = insertelement <4 x i32> poison, i32 %0, i64 0
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> zeroinitializer
  %3 = insertelement <4 x i8> poison, i8 %x, i64 0
  %4 = shufflevector <4 x i8> %3, <4 x i8> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <4 x i8> [ <i8 0, i8 1, i8 2, i8 3>, %vector.ph ], [ %7, %vector.body ]
  %found.wide = phi <4 x i32> [ %2, %vector.ph ], [ %chosen.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %5, %vector.body ]
  %hit.wide = icmp eq <4 x i8> %i.wide, %4
  %chosen.wide = select <4 x i1> %hit.wide, <4 x i32> splat (i32 7), <4 x i32> %found.wide
  %5 = add nuw i64 %index, 4
  %6 = icmp eq i64 %5, 16
  %7 = add <4 x i8> %i.wide, splat (i8 4)
  br i1 %6, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %chosen.wide.lcssa = phi <4 x i32> [ %chosen.wide, %vector.body ]
  %8 = icmp ne <4 x i32> %chosen.wide.lcssa, %2
  %9 = freeze <4 x i1> %8
  %10 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %9)
  %11 = select i1 %10, i32 7, i32 %0
  br label %done

done:                                             ; preds = %middle.block
  %chosen.lcssa = phi i32 [ %11, %middle.block ]
  ret i32 %chosen.lcssa
}

define i32 @change_last_record_is_not_read_whole() {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %sum.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %more.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %5, %vector.body ]
  %0 = mul i64 %index, 8
  %1 = getelementptr i8, ptr @pairs, i64 %0
  %x = load i32, ptr %1, align 4
  %2 = getelementptr i8, ptr %1, i64 8
  %x1 = load i32, ptr %2, align 4
  %3 = getelementptr i8, ptr %1, i64 16
  %x2 = load i32, ptr %3, align 4
  %4 = getelementptr i8, ptr %1, i64 24
  %x3 = load i32, ptr %4, align 4
  %5 = add nuw i64 %index, 4
  %6 = icmp eq i64 %5, 8
  %7 = insertelement <4 x i32> poison, i32 %x, i64 0
  %8 = insertelement <4 x i32> %7, i32 %x1, i64 1
  %9 = insertelement <4 x i32> %8, i32 %x2, i64 2
  %10 = insertelement <4 x i32> %9, i32 %x3, i64 3
  %more.wide = add <4 x i32> %sum.wide, %10
  br i1 %6, label %middle.block, label %vector.body, !llvm.loop !3

middle.block:                                     ; preds = %vector.body
  %more.wide.lcssa = phi <4 x i32> [ %more.wide, %vector.body ]
  %11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %more.wide.lcssa)
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %sum.resume = phi i32 [ %11, %middle.block ]
  %i.resume = phi i64 [ 8, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %body
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %body ]
  %sum = phi i32 [ %sum.resume, %scalar.ph ], [ %more, %body ]
  %stay = icmp ne i64 %i, 8
  br i1 %stay, label %body, label %done

body:                                             ; preds = %loop
  %at = getelementptr [2 x i32], ptr @pairs, i64 %i
  %x4 = load i32, ptr %at, align 4
  %more = add i32 %sum, %x4
  %next = add i64 %i, 1
  br label %loop, !llvm.loop !4

done:                                             ; preds = %loop
  %sum.lcssa = phi i32 [ %sum, %loop ]
  ret i32 %sum.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
