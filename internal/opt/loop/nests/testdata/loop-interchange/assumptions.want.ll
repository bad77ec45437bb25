define void @change_bounds_check(ptr %a, i64 %len) {
entry:
  %0 = freeze i64 %len
  %1 = icmp ule i64 %0, 36028797018963967
  %2 = add i64 %0, -5
  %3 = icmp sge i64 %2, 0
  %4 = and i1 %1, %3
  br i1 %4, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %5 = phi i64 [ 0, %nest.ph ], [ %13, %nest.exit ]
  %6 = mul i64 %5, 64
  %7 = getelementptr i8, ptr %a, i64 %6
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %8 = phi i64 [ 0, %nest.ph1 ], [ %11, %nest.body1 ]
  %9 = mul i64 %8, 4
  %10 = getelementptr i8, ptr %7, i64 %9
  store i32 0, ptr %10, align 4, !llvm.access.group !0
  %11 = add nuw nsw i64 %8, 1
  %12 = icmp slt i64 %11, 3
  br i1 %12, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %13 = add nuw nsw i64 %5, 1
  %14 = icmp slt i64 %13, 3
  br i1 %14, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry.nest
  br label %end8.joined

entry.original:                                   ; preds = %entry
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %entry.original, %end
  %j = phi i64 [ %inc7, %end ], [ 0, %entry.original ]
  br label %body3

body3:                                            ; preds = %if.end, %cond1.preheader
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %add = add nsw i64 %i, %j
  %cmp4 = icmp uge i64 %add, %len
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %body3
  call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %body3
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end, !llvm.loop !3

end:                                              ; preds = %if.end
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 3
  br i1 %cmp, label %cond1.preheader, label %end8, !llvm.loop !5

end8:                                             ; preds = %end
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit1, %end8
  ret void
}

declare void @llvm.trap()

define void @change_loaded_size(ptr noalias %a, ptr %m) {
entry:
  %0 = load i32, ptr %m, align 1
  %1 = zext i32 %0 to i64
  %2 = and i64 %1, 7
  %3 = freeze i64 %2
  %4 = icmp ule i64 %3, 4503599627370495
  %5 = mul i64 %3, 8
  %6 = add i64 %5, -16
  %7 = icmp sge i64 %6, 0
  %8 = and i1 %4, %7
  br i1 %8, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %9 = phi i64 [ 0, %nest.ph ], [ %17, %nest.exit ]
  %10 = mul i64 %9, %5
  %11 = getelementptr i8, ptr %a, i64 %10
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %12 = phi i64 [ 0, %nest.ph1 ], [ %15, %nest.body1 ]
  %13 = mul i64 %12, 8
  %14 = getelementptr i8, ptr %11, i64 %13
  store i64 %12, ptr %14, align 4, !llvm.access.group !6
  %15 = add nuw nsw i64 %12, 1
  %16 = icmp slt i64 %15, 2
  br i1 %16, label %nest.body1, label %nest.exit, !llvm.loop !7

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %17 = add nuw nsw i64 %9, 1
  %18 = icmp slt i64 %17, 2
  br i1 %18, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry.nest
  br label %end6.joined

entry.original:                                   ; preds = %entry
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %entry.original, %end
  %j = phi i64 [ %inc5, %end ], [ 0, %entry.original ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %19 = load i32, ptr %m
  %and = and i32 %19, 7
  %conv = sext i32 %and to i64
  %mul = mul nsw i64 %i, %conv
  %add = add nsw i64 %mul, %j
  %at = getelementptr inbounds i64, ptr %a, i64 %add
  store i64 %j, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 2
  br i1 %cmp2, label %body3, label %end, !llvm.loop !9

end:                                              ; preds = %body3
  %inc5 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc5, 2
  br i1 %cmp, label %cond1.preheader, label %end6, !llvm.loop !10

end6:                                             ; preds = %end
  br label %end6.joined

end6.joined:                                      ; preds = %nest.exit1, %end6
  ret void
}

define void @keep_load_might_trap(ptr noalias %a, ptr noalias %m, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %if.end, %cond1.preheader
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %c, i64 %i
  %0 = load i32, ptr %at
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %body3
  %1 = load i64, ptr %m
  %mul = mul nsw i64 %i, %1
  %add = add nsw i64 %mul, %j
  %at4 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 0, ptr %at4
  br label %if.end

if.end:                                           ; preds = %if.then, %body3
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %if.end
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_division_might_trap(ptr noalias %a, i64 %m, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %if.end, %cond1.preheader
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %c, i64 %i
  %0 = load i32, ptr %at
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %body3
  %div = sdiv i64 64, %m
  %mul = mul nsw i64 %i, %div
  %add = add nsw i64 %mul, %j
  %at4 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 0, ptr %at4
  br label %if.end

if.end:                                           ; preds = %if.then, %body3
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %if.end
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @change_conditional(ptr noalias %a, ptr noalias %c) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %11, %nest.exit ]
  %1 = mul i64 %0, 4
  %2 = getelementptr i8, ptr %c, i64 %1
  %3 = mul i64 %0, 64
  %4 = getelementptr i8, ptr %a, i64 %3
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  %5 = load i32, ptr %2, align 4, !llvm.access.group !11
  %cmp4 = icmp sgt i32 %5, 0
  br label %nest.body1

nest.body1:                                       ; preds = %nest.endif, %nest.ph1
  %6 = phi i64 [ 0, %nest.ph1 ], [ %9, %nest.endif ]
  %conv = trunc i64 %6 to i32
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %4, i64 %7
  br i1 %cmp4, label %nest.if, label %nest.endif

nest.if:                                          ; preds = %nest.body1
  store i32 %conv, ptr %8, align 4, !llvm.access.group !11
  br label %nest.endif

nest.endif:                                       ; preds = %nest.if, %nest.body1
  %9 = add nuw nsw i64 %6, 1
  %10 = icmp slt i64 %9, 4
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !12

nest.exit:                                        ; preds = %nest.endif, %nest.body
  %11 = add nuw nsw i64 %0, 1
  %12 = icmp slt i64 %11, 4
  br i1 %12, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  br label %end9.joined

end9.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @change_lookup(ptr noalias %a, ptr noalias %t) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %10, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %8, %nest.body1 ]
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = load i32, ptr %5, align 4, !llvm.access.group !14
  %and = and i32 %6, 3
  %idxprom = zext i32 %and to i64
  %at5 = getelementptr inbounds nuw i32, ptr %t, i64 %idxprom
  %7 = load i32, ptr %at5, align 4, !llvm.access.group !14
  store i32 %7, ptr %5, align 4, !llvm.access.group !14
  %8 = add nuw nsw i64 %3, 1
  %9 = icmp slt i64 %8, 4
  br i1 %9, label %nest.body1, label %nest.exit, !llvm.loop !15

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %10 = add nuw nsw i64 %0, 1
  %11 = icmp slt i64 %10, 4
  br i1 %11, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit1
  ret void
}

define void @change_memset(ptr noalias %a, ptr noalias %b) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %7, %nest.exit ]
  %1 = getelementptr i8, ptr %b, i64 %0
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %2 = phi i64 [ 0, %nest.ph1 ], [ %5, %nest.body1 ]
  %3 = mul i64 %2, 64
  %4 = getelementptr i8, ptr %1, i64 %3
  store i8 0, ptr %4, align 1, !llvm.access.group !17
  %5 = add nuw nsw i64 %2, 1
  %6 = icmp slt i64 %5, 4
  br i1 %6, label %nest.body1, label %nest.exit, !llvm.loop !18

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %7 = add nuw nsw i64 %0, 1
  %8 = icmp slt i64 %7, 12
  br i1 %8, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  br i1 true, label %nest.ph2, label %nest.exit3

nest.ph2:                                         ; preds = %nest.exit1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit2, %nest.ph2
  %9 = phi i64 [ 0, %nest.ph2 ], [ %17, %nest.exit2 ]
  %10 = mul i64 %9, 64
  %11 = getelementptr i8, ptr %a, i64 %10
  br i1 true, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %12 = phi i64 [ 0, %nest.ph3 ], [ %15, %nest.body3 ]
  %conv = trunc i64 %12 to i32
  %13 = mul i64 %12, 4
  %14 = getelementptr i8, ptr %11, i64 %13
  store i32 %conv, ptr %14, align 4, !llvm.access.group !20
  %15 = add nuw nsw i64 %12, 1
  %16 = icmp slt i64 %15, 4
  br i1 %16, label %nest.body3, label %nest.exit2, !llvm.loop !21

nest.exit2:                                       ; preds = %nest.body3, %nest.body2
  %17 = add nuw nsw i64 %9, 1
  %18 = icmp slt i64 %17, 4
  br i1 %18, label %nest.body2, label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit3
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg)

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.nest.done"}
!5 = distinct !{!5, !4}
!6 = distinct !{}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.parallel_accesses", !6}
!9 = distinct !{!9, !4}
!10 = distinct !{!10, !4}
!11 = distinct !{}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.parallel_accesses", !11}
!14 = distinct !{}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.parallel_accesses", !14}
!17 = distinct !{}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.parallel_accesses", !17}
!20 = distinct !{}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.parallel_accesses", !20}
; @change_bounds_check, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_bounds_check, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_bounds_check, loop %cond1.preheader: loop-interchange: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_loaded_size, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_loaded_size, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_loaded_size, loop %cond1.preheader: loop-interchange: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @keep_load_might_trap, loop %cond1.preheader: loop-interchange: %1 is needed before the nest, where loading it might trap
; @keep_division_might_trap, loop %cond1.preheader: loop-interchange: %div is neither plain arithmetic, nor a plain load or store
; @change_conditional, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_conditional, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_lookup, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_lookup, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_memset, loop %body3: loop-interchange: interchanged with %body, which now runs inside it
; @change_memset, loop %body: loop-interchange: interchanged, to become the innermost loop
