define void @change_pair(ptr %a, ptr %b, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %cond3.preheader

body.preheader:                                   ; preds = %entry
  %cmp4 = icmp slt i64 0, %n
  %cmp4.fr = freeze i1 %cmp4
  br i1 %cmp4.fr, label %body.preheader.nest, label %body.preheader.original

body.preheader.nest:                              ; preds = %body.preheader
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp ule i64 %1, 9007199254740991
  %3 = ptrtoint ptr %b to i64
  %4 = ptrtoint ptr %a to i64
  %5 = sub i64 %3, %4
  %6 = mul i64 %1, -4
  %7 = add i64 %6, 1
  %8 = sub i64 %5, %7
  %9 = mul i64 %1, 8
  %10 = add i64 %9, -2
  %11 = icmp ugt i64 %8, %10
  %12 = freeze i1 %11
  %13 = and i1 %2, %12
  br i1 %13, label %body.preheader.nest.nest, label %body.preheader.original

body.preheader.nest.nest:                         ; preds = %body.preheader.nest
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  %14 = icmp slt i64 0, %1
  br i1 %14, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %body.preheader.nest.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %15 = phi i64 [ 0, %nest.ph ], [ %20, %nest.body ]
  %16 = mul i64 %15, 4
  %17 = getelementptr i8, ptr %a, i64 %16
  %18 = load i32, ptr %17, align 4, !alias.scope !0, !noalias !3, !llvm.access.group !5
  %add = add nsw i32 %18, 1
  %19 = getelementptr i8, ptr %b, i64 %16
  store i32 %add, ptr %19, align 4, !alias.scope !3, !noalias !0, !llvm.access.group !5
  %mul = mul nsw i32 %add, 3
  store i32 %mul, ptr %17, align 4, !alias.scope !0, !noalias !3, !llvm.access.group !5
  %20 = add nuw nsw i64 %15, 1
  %21 = icmp slt i64 %20, %1
  br i1 %21, label %nest.body, label %nest.exit, !llvm.loop !6

nest.exit:                                        ; preds = %nest.body, %body.preheader.nest.nest
  br label %end10.loopexit.joined

body.preheader.original:                          ; preds = %body.preheader.nest, %body.preheader
  br label %body

body:                                             ; preds = %body.preheader.original, %body
  %i = phi i64 [ %inc, %body ], [ 0, %body.preheader.original ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %22 = load i32, ptr %at
  %add1 = add nsw i32 %22, 1
  %at1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %add1, ptr %at1
  %inc = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc, %n
  br i1 %cmp1, label %body, label %cond3.preheader.loopexit, !llvm.loop !8

cond3.preheader.loopexit:                         ; preds = %body
  br label %cond3.preheader

cond3.preheader:                                  ; preds = %cond3.preheader.loopexit, %entry
  %cmp4.2 = icmp slt i64 0, %n
  br i1 %cmp4.2, label %body5.preheader, label %end10

body5.preheader:                                  ; preds = %cond3.preheader
  br label %body5

body5:                                            ; preds = %body5, %body5.preheader
  %i2 = phi i64 [ %inc9, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %b, i64 %i2
  %23 = load i32, ptr %at6
  %mul1 = mul nsw i32 %23, 3
  %at7 = getelementptr inbounds i32, ptr %a, i64 %i2
  store i32 %mul1, ptr %at7
  %inc9 = add nsw i64 %i2, 1
  %cmp4.1 = icmp slt i64 %inc9, %n
  br i1 %cmp4.1, label %body5, label %end10.loopexit, !llvm.loop !10

end10.loopexit:                                   ; preds = %body5
  br label %end10.loopexit.joined

end10.loopexit.joined:                            ; preds = %nest.exit, %end10.loopexit
  br label %end10

end10:                                            ; preds = %end10.loopexit.joined, %cond3.preheader
  ret void
}

define void @change_three(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %4, %nest.body ]
  %1 = mul i64 %0, 4
  %2 = getelementptr i8, ptr %a, i64 %1
  %3 = load i32, ptr %2, align 4, !llvm.access.group !11
  %add = add nsw i32 %3, 1
  %mul = mul nsw i32 %add, 3
  %xor = xor i32 %mul, 5
  store i32 %xor, ptr %2, align 4, !llvm.access.group !11
  %4 = add nuw nsw i64 %0, 1
  %5 = icmp slt i64 %4, 5
  br i1 %5, label %nest.body, label %nest.exit, !llvm.loop !12

nest.exit:                                        ; preds = %nest.body, %entry
  br label %end16.joined

end16.joined:                                     ; preds = %nest.exit
  ret void
}

define void @change_earlier_element(ptr noalias %a, ptr noalias %b) {
entry:
  br i1 true, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %6, %nest.body ]
  %conv = trunc i64 %0 to i32
  %1 = mul i64 %0, 4
  %2 = getelementptr i8, ptr %a, i64 %1
  %3 = getelementptr i8, ptr %2, i64 4
  store i32 %conv, ptr %3, align 4
  %4 = load i32, ptr %2, align 4
  %add9 = add nsw i32 %4, %conv
  %5 = getelementptr i8, ptr %b, i64 %1
  store i32 %add9, ptr %5, align 4
  %6 = add nuw nsw i64 %0, 1
  %7 = icmp slt i64 %6, 5
  br i1 %7, label %nest.body, label %nest.exit

nest.exit:                                        ; preds = %nest.body, %entry
  br label %end13.joined

end13.joined:                                     ; preds = %nest.exit
  ret void
}

define float @change_sums(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %0 = phi float [ 1.000000e+00, %nest.ph ], [ %mul, %nest.body ]
  %1 = phi float [ 0.000000e+00, %nest.ph ], [ %add, %nest.body ]
  %2 = phi i64 [ 0, %nest.ph ], [ %6, %nest.body ]
  %3 = mul i64 %2, 4
  %4 = getelementptr i8, ptr %a, i64 %3
  %5 = load float, ptr %4, align 4, !llvm.access.group !14
  %add = fadd float %1, %5
  %mul = fmul float %0, %5
  %6 = add nuw nsw i64 %2, 1
  %7 = icmp slt i64 %6, 5
  br i1 %7, label %nest.body, label %nest.exit, !llvm.loop !15

nest.exit:                                        ; preds = %nest.body, %entry
  %8 = phi float [ 1.000000e+00, %entry ], [ %mul, %nest.body ]
  %9 = phi float [ 0.000000e+00, %entry ], [ %add, %nest.body ]
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit
  %add.lcssa = phi float [ %9, %nest.exit ]
  %mul.lcssa = phi float [ %8, %nest.exit ]
  %sub = fsub float %add.lcssa, %mul.lcssa
  ret float %sub
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4}
!4 = distinct !{!4, !2}
!5 = distinct !{}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.parallel_accesses", !5}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.nest.done"}
!10 = distinct !{!10, !9}
!11 = distinct !{}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.parallel_accesses", !11}
!14 = distinct !{}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.parallel_accesses", !14}
; @change_pair, loop %body: loop-fusion: fused with %body5, whose work it now does too
; @change_pair, loop %body5: loop-fusion: fused into %body
; @change_pair, loop %body: loop-fusion: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_three, loop %body: loop-fusion: fused with %body4, whose work it now does too
; @change_three, loop %body4: loop-fusion: fused into %body
; @change_three, loop %body: loop-fusion: fused with %body12, whose work it now does too
; @change_three, loop %body12: loop-fusion: fused into %body
; @change_earlier_element, loop %body: loop-fusion: fused with %body5, whose work it now does too
; @change_earlier_element, loop %body5: loop-fusion: fused into %body
; @change_sums, loop %body: loop-fusion: fused with %body4, whose work it now does too
; @change_sums, loop %body4: loop-fusion: fused into %body
