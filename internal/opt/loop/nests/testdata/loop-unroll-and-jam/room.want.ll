target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_count_needs_room(ptr noalias %out, ptr noalias %v, i64 %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %outer.preheader, label %exit

outer.preheader:                                  ; preds = %entry
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp ule i64 %1, 4503599627370495
  br i1 %2, label %outer.preheader.nest, label %outer.preheader.original

outer.preheader.nest:                             ; preds = %outer.preheader
  %3 = add i64 %1, -1
  %4 = icmp slt i64 0, %3
  br i1 %4, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %outer.preheader.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %5 = phi i64 [ 0, %nest.ph ], [ %20, %nest.exit ]
  %6 = add i64 %5, 1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %7 = phi i64 [ %6, %nest.ph1 ], [ %sum.next1, %nest.body1 ]
  %8 = phi i64 [ %5, %nest.ph1 ], [ %sum.next, %nest.body1 ]
  %9 = phi i64 [ 0, %nest.ph1 ], [ %13, %nest.body1 ]
  %10 = mul i64 %9, 8
  %11 = getelementptr i8, ptr %v, i64 %10
  %12 = load i64, ptr %11, align 8, !llvm.access.group !0
  %sum.next = xor i64 %8, %12
  %sum.next1 = xor i64 %7, %12
  %13 = add nuw nsw i64 %9, 1
  %14 = icmp slt i64 %13, 20
  br i1 %14, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %15 = phi i64 [ %6, %nest.body ], [ %sum.next1, %nest.body1 ]
  %16 = phi i64 [ %5, %nest.body ], [ %sum.next, %nest.body1 ]
  %17 = mul i64 %5, 8
  %18 = getelementptr i8, ptr %out, i64 %17
  store i64 %16, ptr %18, align 8
  %19 = getelementptr i8, ptr %18, i64 8
  store i64 %15, ptr %19, align 8
  %20 = add nuw nsw i64 %5, 2
  %21 = icmp slt i64 %20, %3
  br i1 %21, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %outer.preheader.nest
  %22 = phi i64 [ 0, %outer.preheader.nest ], [ %20, %nest.exit ]
  %23 = icmp slt i64 %22, %1
  br i1 %23, label %nest.ph2, label %nest.exit3

nest.ph2:                                         ; preds = %nest.exit1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit2, %nest.ph2
  %24 = phi i64 [ %22, %nest.ph2 ], [ %35, %nest.exit2 ]
  br i1 true, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %25 = phi i64 [ %24, %nest.ph3 ], [ %sum.next2, %nest.body3 ]
  %26 = phi i64 [ 0, %nest.ph3 ], [ %30, %nest.body3 ]
  %27 = mul i64 %26, 8
  %28 = getelementptr i8, ptr %v, i64 %27
  %29 = load i64, ptr %28, align 8, !llvm.access.group !5
  %sum.next2 = xor i64 %25, %29
  %30 = add nuw nsw i64 %26, 1
  %31 = icmp slt i64 %30, 20
  br i1 %31, label %nest.body3, label %nest.exit2, !llvm.loop !6

nest.exit2:                                       ; preds = %nest.body3, %nest.body2
  %32 = phi i64 [ %24, %nest.body2 ], [ %sum.next2, %nest.body3 ]
  %33 = mul i64 %24, 8
  %34 = getelementptr i8, ptr %out, i64 %33
  store i64 %32, ptr %34, align 8
  %35 = add nuw nsw i64 %24, 1
  %36 = icmp slt i64 %35, %1
  br i1 %36, label %nest.body2, label %nest.exit3, !llvm.loop !10

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  %37 = phi i64 [ %22, %nest.exit1 ], [ %35, %nest.exit2 ]
  br label %exit.loopexit.joined

outer.preheader.original:                         ; preds = %outer.preheader
  br label %outer

outer:                                            ; preds = %outer.preheader.original, %latch
  %i = phi i64 [ %i.next, %latch ], [ 0, %outer.preheader.original ]
  br label %inner

inner:                                            ; preds = %inner, %outer
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %sum = phi i64 [ %i, %outer ], [ %sum.next3, %inner ]
  %p = getelementptr inbounds i64, ptr %v, i64 %j
  %x = load i64, ptr %p
  %sum.next3 = xor i64 %sum, %x
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp ne i64 %j.next, 20
  br i1 %j.more, label %inner, label %latch, !llvm.loop !11

latch:                                            ; preds = %inner
  %sum.next.lcssa = phi i64 [ %sum.next3, %inner ]
  %q = getelementptr inbounds i64, ptr %out, i64 %i
  store i64 %sum.next.lcssa, ptr %q
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp ne i64 %i.next, %n
  br i1 %i.more, label %outer, label %exit.loopexit, !llvm.loop !12

exit.loopexit:                                    ; preds = %latch
  br label %exit.loopexit.joined

exit.loopexit.joined:                             ; preds = %nest.exit3, %exit.loopexit
  br label %exit

exit:                                             ; preds = %exit.loopexit.joined, %entry
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2, !3, !4}
!2 = !{!"llvm.loop.interleave.count", i32 1}
!3 = !{!"llvm.loop.unroll.runtime.disable"}
!4 = !{!"llvm.loop.parallel_accesses", !0}
!5 = distinct !{}
!6 = distinct !{!6, !2, !3, !7, !8, !9}
!7 = !{!"llvm.loop.parallel_accesses", !5}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = !{!"llvm.loop.nest.done"}
!10 = distinct !{!10, !8, !9}
!11 = distinct !{!11, !9}
!12 = distinct !{!12, !9}
