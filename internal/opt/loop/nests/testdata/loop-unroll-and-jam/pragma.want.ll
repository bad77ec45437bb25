define void @change_count(ptr %a) {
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
  %conv = trunc i64 %3 to i32
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  store i32 %conv, ptr %5, align 4, !llvm.access.group !0
  %6 = getelementptr i8, ptr %5, i64 64
  store i32 %conv, ptr %6, align 4, !llvm.access.group !0
  %7 = getelementptr i8, ptr %5, i64 128
  store i32 %conv, ptr %7, align 4, !llvm.access.group !0
  %8 = add nuw nsw i64 %3, 1
  %9 = icmp slt i64 %8, 3
  br i1 %9, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %10 = add nuw nsw i64 %0, 3
  %11 = icmp slt i64 %10, 2
  br i1 %11, label %nest.body, label %nest.exit1, !llvm.loop !3

nest.exit1:                                       ; preds = %nest.exit, %entry
  %12 = phi i64 [ 0, %entry ], [ %10, %nest.exit ]
  %13 = icmp slt i64 %12, 4
  br i1 %13, label %nest.ph2, label %nest.exit3

nest.ph2:                                         ; preds = %nest.exit1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit2, %nest.ph2
  %14 = phi i64 [ %12, %nest.ph2 ], [ %22, %nest.exit2 ]
  %15 = mul i64 %14, 64
  %16 = getelementptr i8, ptr %a, i64 %15
  br i1 true, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %17 = phi i64 [ 0, %nest.ph3 ], [ %20, %nest.body3 ]
  %conv1 = trunc i64 %17 to i32
  %18 = mul i64 %17, 4
  %19 = getelementptr i8, ptr %16, i64 %18
  store i32 %conv1, ptr %19, align 4, !llvm.access.group !4
  %20 = add nuw nsw i64 %17, 1
  %21 = icmp slt i64 %20, 3
  br i1 %21, label %nest.body3, label %nest.exit2, !llvm.loop !5

nest.exit2:                                       ; preds = %nest.body3, %nest.body2
  %22 = add nuw nsw i64 %14, 1
  %23 = icmp slt i64 %22, 4
  br i1 %23, label %nest.body2, label %nest.exit3, !llvm.loop !9

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  %24 = phi i64 [ %12, %nest.exit1 ], [ %22, %nest.exit2 ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit3
  ret void
}

define void @change_enable(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %9, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %7, %nest.body1 ]
  %conv = trunc i64 %3 to i32
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  store i32 %conv, ptr %5, align 4, !llvm.access.group !10
  %6 = getelementptr i8, ptr %5, i64 64
  store i32 %conv, ptr %6, align 4, !llvm.access.group !10
  %7 = add nuw nsw i64 %3, 1
  %8 = icmp slt i64 %7, 3
  br i1 %8, label %nest.body1, label %nest.exit, !llvm.loop !11

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %9 = add nuw nsw i64 %0, 2
  %10 = icmp slt i64 %9, 3
  br i1 %10, label %nest.body, label %nest.exit1, !llvm.loop !13

nest.exit1:                                       ; preds = %nest.exit, %entry
  %11 = phi i64 [ 0, %entry ], [ %9, %nest.exit ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @change_middle_decides(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit2

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit1, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %19, %nest.exit1 ]
  %1 = mul i64 %0, 1024
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit1

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %17, %nest.exit ]
  %4 = mul i64 %3, 64
  %5 = getelementptr i8, ptr %2, i64 %4
  br i1 true, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %6 = phi i64 [ 0, %nest.ph2 ], [ %15, %nest.body2 ]
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %5, i64 %7
  %9 = getelementptr i8, ptr %8, i64 4
  %10 = load i32, ptr %9, align 4, !llvm.access.group !14
  %11 = getelementptr i8, ptr %8, i64 1088
  store i32 %10, ptr %11, align 4, !llvm.access.group !14
  %12 = getelementptr i8, ptr %8, i64 1028
  %13 = load i32, ptr %12, align 4, !llvm.access.group !14
  %14 = getelementptr i8, ptr %8, i64 2112
  store i32 %13, ptr %14, align 4, !llvm.access.group !14
  %15 = add nuw nsw i64 %6, 1
  %16 = icmp slt i64 %15, 2
  br i1 %16, label %nest.body2, label %nest.exit, !llvm.loop !15

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %17 = add nuw nsw i64 %3, 1
  %18 = icmp slt i64 %17, 2
  br i1 %18, label %nest.body1, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %nest.body
  %19 = add nuw nsw i64 %0, 2
  %20 = icmp slt i64 %19, 1
  br i1 %20, label %nest.body, label %nest.exit2, !llvm.loop !17

nest.exit2:                                       ; preds = %nest.exit1, %entry
  %21 = phi i64 [ 0, %entry ], [ %19, %nest.exit1 ]
  br label %end19.joined

end19.joined:                                     ; preds = %nest.exit2
  ret void
}

define void @keep_inner_decides(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end15, %entry
  %i = phi i64 [ %inc17, %end15 ], [ 0, %entry ]
  br label %cond4.preheader

cond4.preheader:                                  ; preds = %end, %cond1.preheader
  %j = phi i64 [ %inc14, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:                                            ; preds = %body6, %cond4.preheader
  %k = phi i64 [ %add, %body6 ], [ 0, %cond4.preheader ]
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %add = add nsw i64 %k, 1
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %add
  %0 = load i32, ptr %at8
  %add9 = add nsw i64 %i, 1
  %at10 = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %add9
  %at11 = getelementptr inbounds [16 x [16 x i32]], ptr %at10, i64 0, i64 %j
  %at12 = getelementptr inbounds [16 x i32], ptr %at11, i64 0, i64 %k
  store i32 %0, ptr %at12
  %cmp5 = icmp slt i64 %add, 2
  br i1 %cmp5, label %body6, label %end

end:                                              ; preds = %body6
  %inc14 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc14, 2
  br i1 %cmp2, label %cond4.preheader, label %end15

end15:                                            ; preds = %end
  %inc17 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc17, 2
  br i1 %cmp, label %cond1.preheader, label %end18, !llvm.loop !18

end18:                                            ; preds = %end15
  ret void
}

define void @change_outer_decides(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end16.joined, %entry
  %i = phi i64 [ %inc18, %end16.joined ], [ 0, %entry ]
  %0 = freeze i64 %i
  %1 = icmp ule i64 %0, 1
  br i1 %1, label %cond1.preheader.nest, label %cond1.preheader.original

cond1.preheader.nest:                             ; preds = %cond1.preheader
  %2 = mul i64 %0, 1024
  %3 = getelementptr i8, ptr %a, i64 %2
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %cond1.preheader.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %4 = phi i64 [ 0, %nest.ph ], [ %18, %nest.exit ]
  %5 = mul i64 %4, 64
  %6 = getelementptr i8, ptr %3, i64 %5
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %7 = phi i64 [ 0, %nest.ph1 ], [ %16, %nest.body1 ]
  %8 = mul i64 %7, 4
  %9 = getelementptr i8, ptr %6, i64 %8
  %10 = getelementptr i8, ptr %9, i64 4
  %11 = load i32, ptr %10, align 4, !llvm.access.group !20
  %12 = getelementptr i8, ptr %9, i64 1088
  store i32 %11, ptr %12, align 4, !llvm.access.group !20
  %13 = getelementptr i8, ptr %9, i64 68
  %14 = load i32, ptr %13, align 4, !llvm.access.group !20
  %15 = getelementptr i8, ptr %9, i64 1152
  store i32 %14, ptr %15, align 4, !llvm.access.group !20
  %16 = add nuw nsw i64 %7, 1
  %17 = icmp slt i64 %16, 2
  br i1 %17, label %nest.body1, label %nest.exit, !llvm.loop !21

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %18 = add nuw nsw i64 %4, 2
  %19 = icmp slt i64 %18, 1
  br i1 %19, label %nest.body, label %nest.exit1, !llvm.loop !23

nest.exit1:                                       ; preds = %nest.exit, %cond1.preheader.nest
  %20 = phi i64 [ 0, %cond1.preheader.nest ], [ %18, %nest.exit ]
  br label %end16.joined

cond1.preheader.original:                         ; preds = %cond1.preheader
  br label %cond4.preheader

cond4.preheader:                                  ; preds = %cond1.preheader.original, %end
  %j = phi i64 [ %inc15, %end ], [ 0, %cond1.preheader.original ]
  br label %body6

body6:                                            ; preds = %body6, %cond4.preheader
  %k = phi i64 [ %add, %body6 ], [ 0, %cond4.preheader ]
  %at = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %i
  %at7 = getelementptr inbounds [16 x [16 x i32]], ptr %at, i64 0, i64 %j
  %add = add nsw i64 %k, 1
  %at8 = getelementptr inbounds [16 x i32], ptr %at7, i64 0, i64 %add
  %21 = load i32, ptr %at8
  %add9 = add nsw i64 %i, 1
  %at10 = getelementptr inbounds [16 x [16 x i32]], ptr %a, i64 %add9
  %add11 = add nsw i64 %j, 1
  %at12 = getelementptr inbounds [16 x [16 x i32]], ptr %at10, i64 0, i64 %add11
  %at13 = getelementptr inbounds [16 x i32], ptr %at12, i64 0, i64 %k
  store i32 %21, ptr %at13
  %cmp5 = icmp slt i64 %add, 2
  br i1 %cmp5, label %body6, label %end, !llvm.loop !24

end:                                              ; preds = %body6
  %inc15 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc15, 2
  br i1 %cmp2, label %cond4.preheader, label %end16, !llvm.loop !25

end16:                                            ; preds = %end
  br label %end16.joined

end16.joined:                                     ; preds = %nest.exit1, %end16
  %inc18 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc18, 2
  br i1 %cmp, label %cond1.preheader, label %end19

end19:                                            ; preds = %end16.joined
  ret void
}

; Function Attrs: optsize
define void @change_optsize(ptr %a) #0 {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %9, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %7, %nest.body1 ]
  %conv = trunc i64 %3 to i32
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  store i32 %conv, ptr %5, align 4, !llvm.access.group !26
  %6 = getelementptr i8, ptr %5, i64 64
  store i32 %conv, ptr %6, align 4, !llvm.access.group !26
  %7 = add nuw nsw i64 %3, 1
  %8 = icmp slt i64 %7, 3
  br i1 %8, label %nest.body1, label %nest.exit, !llvm.loop !27

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %9 = add nuw nsw i64 %0, 2
  %10 = icmp slt i64 %9, 3
  br i1 %10, label %nest.body, label %nest.exit1, !llvm.loop !29

nest.exit1:                                       ; preds = %nest.exit, %entry
  %11 = phi i64 [ 0, %entry ], [ %9, %nest.exit ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @keep_count_of_one(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %conv, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !30

end7:                                             ; preds = %end
  ret void
}

define void @keep_disable(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %conv, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !32

end7:                                             ; preds = %end
  ret void
}

define void @keep_no_pragma(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %conv, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_call(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc5, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  call void @opaque()
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc5 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc5, 4
  br i1 %cmp, label %cond1.preheader, label %end6, !llvm.loop !34

end6:                                             ; preds = %end
  ret void
}

declare void @opaque()

define void @keep_innermost(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 4
  br i1 %cmp, label %body, label %end, !llvm.loop !35

end:                                              ; preds = %body
  ret void
}

define void @change_one_of_two(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit2

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit1, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %19, %nest.exit1 ]
  %1 = mul i64 %0, 1024
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit1

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %17, %nest.exit ]
  %4 = mul i64 %3, 64
  %5 = getelementptr i8, ptr %2, i64 %4
  br i1 true, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %6 = phi i64 [ 0, %nest.ph2 ], [ %15, %nest.body2 ]
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %5, i64 %7
  %9 = getelementptr i8, ptr %8, i64 4
  %10 = load i32, ptr %9, align 4, !llvm.access.group !36
  %11 = getelementptr i8, ptr %8, i64 64
  store i32 %10, ptr %11, align 4, !llvm.access.group !36
  %12 = getelementptr i8, ptr %8, i64 1028
  %13 = load i32, ptr %12, align 4, !llvm.access.group !36
  %14 = getelementptr i8, ptr %8, i64 1088
  store i32 %13, ptr %14, align 4, !llvm.access.group !36
  %15 = add nuw nsw i64 %6, 1
  %16 = icmp slt i64 %15, 2
  br i1 %16, label %nest.body2, label %nest.exit, !llvm.loop !37

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %17 = add nuw nsw i64 %3, 1
  %18 = icmp slt i64 %17, 2
  br i1 %18, label %nest.body1, label %nest.exit1, !llvm.loop !39

nest.exit1:                                       ; preds = %nest.exit, %nest.body
  %19 = add nuw nsw i64 %0, 2
  %20 = icmp slt i64 %19, 1
  br i1 %20, label %nest.body, label %nest.exit2, !llvm.loop !40

nest.exit2:                                       ; preds = %nest.exit1, %entry
  %21 = phi i64 [ 0, %entry ], [ %19, %nest.exit1 ]
  br label %end18.joined

end18.joined:                                     ; preds = %nest.exit2
  ret void
}

define void @change_both(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit2

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit1, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %17, %nest.exit1 ]
  %1 = mul i64 %0, 1024
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit1

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %14, %nest.exit ]
  %4 = mul i64 %3, 64
  %5 = getelementptr i8, ptr %2, i64 %4
  br i1 true, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %6 = phi i64 [ 0, %nest.ph2 ], [ %12, %nest.body2 ]
  %conv = trunc i64 %6 to i32
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %5, i64 %7
  store i32 %conv, ptr %8, align 4, !llvm.access.group !41
  %9 = getelementptr i8, ptr %8, i64 64
  store i32 %conv, ptr %9, align 4, !llvm.access.group !41
  %10 = getelementptr i8, ptr %8, i64 1024
  store i32 %conv, ptr %10, align 4, !llvm.access.group !41
  %11 = getelementptr i8, ptr %8, i64 1088
  store i32 %conv, ptr %11, align 4, !llvm.access.group !41
  %12 = add nuw nsw i64 %6, 1
  %13 = icmp slt i64 %12, 2
  br i1 %13, label %nest.body2, label %nest.exit, !llvm.loop !42

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %14 = add nuw nsw i64 %3, 2
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %nest.body1, label %nest.exit1, !llvm.loop !44

nest.exit1:                                       ; preds = %nest.exit, %nest.body
  %16 = phi i64 [ 0, %nest.body ], [ %14, %nest.exit ]
  %17 = add nuw nsw i64 %0, 2
  %18 = icmp slt i64 %17, 1
  br i1 %18, label %nest.body, label %nest.exit2, !llvm.loop !45

nest.exit2:                                       ; preds = %nest.exit1, %entry
  %19 = phi i64 [ 0, %entry ], [ %17, %nest.exit1 ]
  br label %end14.joined

end14.joined:                                     ; preds = %nest.exit2
  ret void
}

attributes #0 = { optsize }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3}
!4 = distinct !{}
!5 = distinct !{!5, !6, !7, !8}
!6 = !{!"llvm.loop.parallel_accesses", !4}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = !{!"llvm.loop.nest.done"}
!9 = distinct !{!9, !7, !8}
!10 = distinct !{}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.parallel_accesses", !10}
!13 = distinct !{!13}
!14 = distinct !{}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.parallel_accesses", !14}
!17 = distinct !{!17}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.unroll_and_jam.count", i32 2}
!20 = distinct !{}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.parallel_accesses", !20}
!23 = distinct !{!23}
!24 = distinct !{!24, !8}
!25 = distinct !{!25, !8}
!26 = distinct !{}
!27 = distinct !{!27, !28}
!28 = !{!"llvm.loop.parallel_accesses", !26}
!29 = distinct !{!29}
!30 = distinct !{!30, !31}
!31 = !{!"llvm.loop.unroll_and_jam.count", i32 1}
!32 = distinct !{!32, !33}
!33 = !{!"llvm.loop.unroll_and_jam.disable"}
!34 = distinct !{!34, !19}
!35 = distinct !{!35, !19}
!36 = distinct !{}
!37 = distinct !{!37, !38}
!38 = !{!"llvm.loop.parallel_accesses", !36}
!39 = distinct !{!39, !19}
!40 = distinct !{!40}
!41 = distinct !{}
!42 = distinct !{!42, !43}
!43 = !{!"llvm.loop.parallel_accesses", !41}
!44 = distinct !{!44}
!45 = distinct !{!45}
; warning: @keep_inner_decides, loop %cond1.preheader: loop not unrolled and jammed as its pragma asks; -pass-remarks-missed='loop-unroll-and-jam|loop-nests' says why
; warning: @keep_call, loop %cond1.preheader: loop not unrolled and jammed as its pragma asks; -pass-remarks-missed='loop-unroll-and-jam|loop-nests' says why
; warning: @keep_innermost, loop %body: loop not unrolled and jammed as its pragma asks; -pass-remarks-missed='loop-unroll-and-jam|loop-nests' says why
; warning: @change_one_of_two, loop %nest.body1: loop not unrolled and jammed as its pragma asks; -pass-remarks-missed='loop-unroll-and-jam|loop-nests' says why
; @change_count, loop %cond1.preheader: loop-unroll-and-jam: unrolled 3 times and jammed
; @change_count, loop %body3: loop-unroll-and-jam: jammed: 3 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_enable, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_enable, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_middle_decides, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_middle_decides, loop %cond4.preheader: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_middle_decides, loop %body6: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @keep_inner_decides, loop %cond4.preheader: loop-unroll-and-jam: its shape, or a pragma, leaves no other order to try
; @keep_inner_decides, loop %cond1.preheader: loop-unroll-and-jam: another order would break the flow dependence of %0 on the store to %at12, whose directions are [< = >]
; @change_outer_decides, loop %cond4.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_outer_decides, loop %body6: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond4.preheader, run as one loop
; @change_outer_decides, loop %cond4.preheader: loop-unroll-and-jam: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_optsize, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_optsize, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @keep_call, loop %cond1.preheader: loop-unroll-and-jam: it is too large, has calls or vectors, or depends on the floating-point environment
; @keep_innermost, loop %body: loop-unroll-and-jam: it has no inner loop to jam
; @change_one_of_two, loop %cond4.preheader: loop-unroll-and-jam: another order would break the flow dependence of %0 on the store to %at12, whose directions are [= < >]
; @change_one_of_two, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_one_of_two, loop %cond4.preheader: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_one_of_two, loop %body6: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_both, loop %cond4.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_both, loop %body6: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond4.preheader, run as one loop
; @change_both, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_both, loop %cond4.preheader: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_both, loop %body6: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
