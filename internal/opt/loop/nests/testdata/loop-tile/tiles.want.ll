define void @change_transpose(ptr %a, ptr %b, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end9

cond1.preheader.preheader:                        ; preds = %entry
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp ule i64 %1, 67108863
  %3 = ptrtoint ptr %b to i64
  %4 = ptrtoint ptr %a to i64
  %5 = sub i64 %3, %4
  %6 = mul i64 %1, -4
  %7 = mul i64 %1, %6
  %8 = add i64 %7, 1
  %9 = sub i64 %5, %8
  %10 = mul i64 %1, 8
  %11 = mul i64 %1, %10
  %12 = add i64 %11, -2
  %13 = icmp ugt i64 %9, %12
  %14 = freeze i1 %13
  %15 = and i1 %2, %14
  br i1 %15, label %cond1.preheader.preheader.nest, label %cond1.preheader.preheader.original

cond1.preheader.preheader.nest:                   ; preds = %cond1.preheader.preheader
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %16 = icmp slt i64 0, %1
  %17 = mul i64 %1, 4
  br i1 %16, label %nest.ph, label %nest.exit3

nest.ph:                                          ; preds = %cond1.preheader.preheader.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit2, %nest.ph
  %18 = phi i64 [ 0, %nest.ph ], [ %44, %nest.exit2 ]
  %19 = icmp slt i64 0, %1
  %20 = add i64 %18, 2
  %21 = call i64 @llvm.smin.i64(i64 %1, i64 %20)
  br i1 %19, label %nest.ph1, label %nest.exit2

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit1, %nest.ph1
  %22 = phi i64 [ 0, %nest.ph1 ], [ %42, %nest.exit1 ]
  %23 = icmp slt i64 %18, %21
  %24 = add i64 %22, 2
  %25 = call i64 @llvm.smin.i64(i64 %1, i64 %24)
  br i1 %23, label %nest.ph2, label %nest.exit1

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit, %nest.ph2
  %26 = phi i64 [ %18, %nest.ph2 ], [ %40, %nest.exit ]
  %27 = icmp slt i64 %22, %25
  %28 = mul i64 %26, 4
  %29 = getelementptr i8, ptr %b, i64 %28
  %30 = mul i64 %26, %17
  %31 = getelementptr i8, ptr %a, i64 %30
  br i1 %27, label %nest.ph3, label %nest.exit

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %32 = phi i64 [ %22, %nest.ph3 ], [ %38, %nest.body3 ]
  %33 = mul i64 %32, %17
  %34 = getelementptr i8, ptr %29, i64 %33
  %35 = load i32, ptr %34, align 4, !noalias !0, !llvm.access.group !3
  %36 = mul i64 %32, 4
  %37 = getelementptr i8, ptr %31, i64 %36
  store i32 %35, ptr %37, align 4, !alias.scope !0, !llvm.access.group !3
  %38 = add nuw nsw i64 %32, 1
  %39 = icmp slt i64 %38, %25
  br i1 %39, label %nest.body3, label %nest.exit, !llvm.loop !4

nest.exit:                                        ; preds = %nest.body3, %nest.body2
  %40 = add nuw nsw i64 %26, 1
  %41 = icmp slt i64 %40, %21
  br i1 %41, label %nest.body2, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %nest.body1
  %42 = add nuw nsw i64 %22, 2
  %43 = icmp slt i64 %42, %1
  br i1 %43, label %nest.body1, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.body
  %44 = add nuw nsw i64 %18, 2
  %45 = icmp slt i64 %44, %1
  br i1 %45, label %nest.body, label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit2, %cond1.preheader.preheader.nest
  br label %end9.loopexit.joined

cond1.preheader.preheader.original:               ; preds = %cond1.preheader.preheader
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %cond1.preheader.preheader.original, %end
  %i = phi i64 [ %inc8, %end ], [ 0, %cond1.preheader.preheader.original ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %mul = mul nsw i64 %j, %n
  %add = add nsw i64 %mul, %i
  %at = getelementptr inbounds i32, ptr %b, i64 %add
  %46 = load i32, ptr %at
  %mul4 = mul nsw i64 %i, %n
  %add5 = add nsw i64 %mul4, %j
  %at6 = getelementptr inbounds i32, ptr %a, i64 %add5
  store i32 %46, ptr %at6
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, %n
  br i1 %cmp2, label %body3, label %end, !llvm.loop !6

end:                                              ; preds = %body3
  %inc8 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc8, %n
  br i1 %cmp1, label %cond1.preheader, label %end9.loopexit, !llvm.loop !8

end9.loopexit:                                    ; preds = %end
  br label %end9.loopexit.joined

end9.loopexit.joined:                             ; preds = %nest.exit3, %end9.loopexit
  br label %end9

end9:                                             ; preds = %end9.loopexit.joined, %entry
  ret void
}

define void @change_wavefront(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit3

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit2, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %25, %nest.exit2 ]
  %1 = add i64 %0, 2
  %2 = call i64 @llvm.smin.i64(i64 5, i64 %1)
  br i1 true, label %nest.ph1, label %nest.exit2

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %23, %nest.exit1 ]
  %4 = icmp slt i64 %0, %2
  %5 = add i64 %3, 2
  %6 = call i64 @llvm.smin.i64(i64 5, i64 %5)
  br i1 %4, label %nest.ph2, label %nest.exit1

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit, %nest.ph2
  %7 = phi i64 [ %0, %nest.ph2 ], [ %21, %nest.exit ]
  %8 = icmp slt i64 %3, %6
  %9 = mul i64 %7, 64
  %10 = getelementptr i8, ptr %a, i64 %9
  br i1 %8, label %nest.ph3, label %nest.exit

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %11 = phi i64 [ %3, %nest.ph3 ], [ %19, %nest.body3 ]
  %12 = mul i64 %11, 4
  %13 = getelementptr i8, ptr %10, i64 %12
  %14 = getelementptr i8, ptr %13, i64 4
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr i8, ptr %13, i64 64
  %17 = load i32, ptr %16, align 4
  %add8 = add i32 %15, %17
  %18 = getelementptr i8, ptr %13, i64 68
  store i32 %add8, ptr %18, align 4
  %19 = add nuw nsw i64 %11, 1
  %20 = icmp slt i64 %19, %6
  br i1 %20, label %nest.body3, label %nest.exit

nest.exit:                                        ; preds = %nest.body3, %nest.body2
  %21 = add nuw nsw i64 %7, 1
  %22 = icmp slt i64 %21, %2
  br i1 %22, label %nest.body2, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %nest.body1
  %23 = add nuw nsw i64 %3, 2
  %24 = icmp slt i64 %23, 5
  br i1 %24, label %nest.body1, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.body
  %25 = add nuw nsw i64 %0, 2
  %26 = icmp slt i64 %25, 5
  br i1 %26, label %nest.body, label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit2, %entry
  br label %end15.joined

end15.joined:                                     ; preds = %nest.exit3
  ret void
}

define void @keep_skewed(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %add, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add
  %0 = load i32, ptr %at4
  %add5 = add nsw i64 %i, 1
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add, 5
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 5
  br i1 %cmp, label %cond1.preheader, label %end10

end10:                                            ; preds = %end
  ret void
}

define void @keep_triangular(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %add, %end ], [ 0, %entry ]
  %add = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 0, %add
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %j
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %i
  store i32 0, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2.1 = icmp slt i64 %inc, %add
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %cmp = icmp slt i64 %add, 5
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_imperfect(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %end, %entry
  %i = phi i64 [ %inc8, %end ], [ 0, %entry ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at1 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 7
  store i32 0, ptr %at1
  br label %body4

body4:                                            ; preds = %body4, %body
  %j = phi i64 [ %inc, %body4 ], [ 0, %body ]
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %j
  %at6 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %i
  store i32 1, ptr %at6
  %inc = add nsw i64 %j, 1
  %cmp3 = icmp slt i64 %inc, 5
  br i1 %cmp3, label %body4, label %end

end:                                              ; preds = %body4
  %inc8 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc8, 5
  br i1 %cmp, label %body, label %end9

end9:                                             ; preds = %end
  ret void
}

define float @keep_float_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %s = phi float [ %add.lcssa, %end ], [ 0.000000e+00, %entry ]
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s1 = phi float [ %add, %body3 ], [ %s, %cond1.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %j
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %i
  %0 = load float, ptr %at4
  %add = fadd float %s1, %0
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 5
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 5
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = distinct !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.parallel_accesses", !3}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.nest.done"}
!8 = distinct !{!8, !7}
; @change_transpose, loop %cond1.preheader: loop-tile: tiled with 2 trips on each of 2 sides
; @change_transpose, loop %body3: loop-tile: tiled with 2 trips on each of 2 sides
; @change_transpose, loop %cond1.preheader: loop-tile: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_wavefront, loop %cond1.preheader: loop-tile: tiled with 2 trips on each of 2 sides
; @change_wavefront, loop %body3: loop-tile: tiled with 2 trips on each of 2 sides
; @keep_skewed, loop %cond1.preheader: loop-tile: another order would break the flow dependence of %0 on the store to %at7, whose directions are [< >]
; @keep_triangular, loop %cond1.preheader: loop-tile: the trips of a loop in it depend on its counter
; @keep_imperfect, loop %body: loop-tile: its shape, or a pragma, leaves no other order to try
; @keep_float_sum, loop %cond1.preheader: loop-tile: each of its trips hands a value to the next, and another order would change that
