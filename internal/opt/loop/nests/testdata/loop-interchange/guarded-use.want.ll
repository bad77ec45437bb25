define void @change_counter_first_used_in_a_guard(ptr noalias %a, ptr noalias %b) {
entry:
  %expanded = alloca [512 x i64], align 4
  br label %outer

outer:                                            ; preds = %outer.latch.joined, %entry
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch.joined ]
  %less = phi i8 [ -1, %entry ], [ %less.next, %outer.latch.joined ]
  %wide = zext i8 %less to i64
  %start = add i64 %wide, 3
  %is.later = icmp sgt i64 %j, 0
  %is.later.fr = freeze i1 %is.later
  br i1 %is.later.fr, label %outer.nest, label %outer.original

outer.nest:                                       ; preds = %outer
  %0 = freeze i64 %j
  %1 = icmp ule i64 %0, 1
  br i1 %1, label %outer.nest.nest, label %outer.original

outer.nest.nest:                                  ; preds = %outer.nest
  call void @llvm.lifetime.start.p0(ptr %expanded)
  %2 = add i64 %wide, 3
  %3 = mul i64 %0, 32
  %4 = getelementptr i8, ptr %a, i64 %3
  %5 = getelementptr i8, ptr %b, i64 %3
  br i1 true, label %nest.ph, label %nest.exit5

nest.ph:                                          ; preds = %outer.nest.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit4, %nest.ph
  %6 = phi i64 [ 0, %nest.ph ], [ %42, %nest.exit4 ]
  %7 = add i64 %6, 512
  %8 = call i64 @llvm.smin.i64(i64 2, i64 %7)
  %9 = mul i64 %6, -8
  %10 = getelementptr i8, ptr %expanded, i64 %9
  br i1 true, label %nest.ph1, label %nest.exit4

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit3, %nest.ph1
  %11 = phi i64 [ 0, %nest.ph1 ], [ %40, %nest.exit3 ]
  %12 = icmp slt i64 %6, %8
  br i1 %12, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %13 = phi i64 [ %6, %nest.ph2 ], [ %16, %nest.body2 ]
  %14 = mul i64 %13, 8
  %15 = getelementptr i8, ptr %10, i64 %14
  store i64 poison, ptr %15, align 4, !llvm.access.group !0
  %16 = add nuw nsw i64 %13, 1
  %17 = icmp slt i64 %16, %8
  br i1 %17, label %nest.body2, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %18 = add i64 %11, %2
  br i1 true, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.exit
  br label %nest.body3

nest.body3:                                       ; preds = %nest.exit1, %nest.ph3
  %19 = phi i64 [ 0, %nest.ph3 ], [ %26, %nest.exit1 ]
  %20 = icmp slt i64 %6, %8
  br i1 %20, label %nest.ph4, label %nest.exit1

nest.ph4:                                         ; preds = %nest.body3
  br label %nest.body4

nest.body4:                                       ; preds = %nest.body4, %nest.ph4
  %21 = phi i64 [ %6, %nest.ph4 ], [ %24, %nest.body4 ]
  %22 = mul i64 %21, 8
  %23 = getelementptr i8, ptr %10, i64 %22
  store i64 %18, ptr %23, align 4, !llvm.access.group !3
  %24 = add nuw nsw i64 %21, 1
  %25 = icmp slt i64 %24, %8
  br i1 %25, label %nest.body4, label %nest.exit1, !llvm.loop !4

nest.exit1:                                       ; preds = %nest.body4, %nest.body3
  %26 = add nuw nsw i64 %19, 1
  %27 = icmp slt i64 %26, 2
  br i1 %27, label %nest.body3, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.exit
  %28 = icmp slt i64 %6, %8
  %29 = mul i64 %11, 16
  %30 = getelementptr i8, ptr %4, i64 %29
  %31 = getelementptr i8, ptr %5, i64 %29
  br i1 %28, label %nest.ph5, label %nest.exit3

nest.ph5:                                         ; preds = %nest.exit2
  br label %nest.body5

nest.body5:                                       ; preds = %nest.body5, %nest.ph5
  %32 = phi i64 [ %6, %nest.ph5 ], [ %38, %nest.body5 ]
  %33 = mul i64 %32, 8
  %34 = getelementptr i8, ptr %10, i64 %33
  %35 = load i64, ptr %34, align 4, !llvm.access.group !6
  %36 = getelementptr i8, ptr %30, i64 %33
  store i64 %35, ptr %36, align 4, !llvm.access.group !6
  %37 = getelementptr i8, ptr %31, i64 %33
  store i64 %18, ptr %37, align 4, !llvm.access.group !6
  %38 = add nuw nsw i64 %32, 1
  %39 = icmp slt i64 %38, %8
  br i1 %39, label %nest.body5, label %nest.exit3, !llvm.loop !7

nest.exit3:                                       ; preds = %nest.body5, %nest.exit2
  %40 = add nuw nsw i64 %11, 1
  %41 = icmp slt i64 %40, 2
  br i1 %41, label %nest.body1, label %nest.exit4

nest.exit4:                                       ; preds = %nest.exit3, %nest.body
  %42 = add nuw nsw i64 %6, 512
  %43 = icmp slt i64 %42, 2
  br i1 %43, label %nest.body, label %nest.exit5

nest.exit5:                                       ; preds = %nest.exit4, %outer.nest.nest
  call void @llvm.lifetime.end.p0(ptr %expanded)
  br label %outer.latch.joined

outer.original:                                   ; preds = %outer.nest, %outer
  br label %column

column:                                           ; preds = %outer.original, %column.latch
  %c = phi i64 [ 0, %outer.original ], [ %c.next, %column.latch ]
  br label %middle

middle:                                           ; preds = %middle.latch, %column
  %i = phi i64 [ 0, %column ], [ %i.next, %middle.latch ]
  %k = phi i64 [ %start, %column ], [ %k.next, %middle.latch ]
  %at = getelementptr inbounds [2 x [2 x i64]], ptr %a, i64 %j, i64 %i, i64 %c
  %to = getelementptr inbounds [2 x [2 x i64]], ptr %b, i64 %j, i64 %i, i64 %c
  %is.later1 = icmp sgt i64 %j, 0
  br i1 %is.later1, label %inner.preheader, label %middle.latch

inner.preheader:                                  ; preds = %middle
  br label %inner

inner:                                            ; preds = %inner.preheader, %inner
  %h = phi i64 [ %h.next, %inner ], [ 0, %inner.preheader ]
  store i64 %k, ptr %at
  %h.next = add nsw i64 %h, 1
  %on = icmp slt i64 %h.next, 2
  br i1 %on, label %inner, label %middle.latch.loopexit, !llvm.loop !9

middle.latch.loopexit:                            ; preds = %inner
  br label %middle.latch

middle.latch:                                     ; preds = %middle.latch.loopexit, %middle
  store i64 %k, ptr %to
  %i.next = add nsw i64 %i, 1
  %k.next = add i64 %k, 1
  %more = icmp slt i64 %i.next, 2
  br i1 %more, label %middle, label %column.latch, !llvm.loop !11

column.latch:                                     ; preds = %middle.latch
  %c.next = add nsw i64 %c, 1
  %next = icmp slt i64 %c.next, 2
  br i1 %next, label %column, label %outer.latch, !llvm.loop !12

outer.latch:                                      ; preds = %column.latch
  br label %outer.latch.joined

outer.latch.joined:                               ; preds = %nest.exit5, %outer.latch
  %j.next = add nsw i64 %j, 1
  %less.next = add i8 %less, 1
  %again = icmp slt i64 %j.next, 2
  br i1 %again, label %outer, label %end

end:                                              ; preds = %outer.latch.joined
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.parallel_accesses", !3}
!6 = distinct !{}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.parallel_accesses", !6}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.nest.done"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !10}
; @change_counter_first_used_in_a_guard, loop %outer: loop-interchange: %k is not affine
; @change_counter_first_used_in_a_guard, loop %middle: loop-interchange: interchanged with %column, which now runs inside it
; @change_counter_first_used_in_a_guard, loop %inner: loop-interchange: interchanged with %column, which now runs inside it
; @change_counter_first_used_in_a_guard, loop %column: loop-interchange: interchanged, to become the innermost loop
; @change_counter_first_used_in_a_guard, loop %column: loop-interchange: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
