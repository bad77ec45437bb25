define void @change_skipped_loop(ptr noalias %a, ptr noalias %y) {
entry:
  br i1 true, label %nest.ph, label %nest.exit5

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit4, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %50, %nest.exit4 ]
  %1 = call i64 @llvm.smin.i64(i64 1, i64 %0)
  %2 = icmp slt i64 0, %1
  %3 = mul i64 %0, 64
  %4 = getelementptr i8, ptr %a, i64 %3
  %5 = add i64 %0, 1
  br i1 %2, label %nest.ph1, label %nest.exit2

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.ph1
  %6 = icmp slt i64 0, %0
  br i1 %6, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %7 = phi i32 [ 7, %nest.ph2 ], [ %xor1, %nest.body2 ]
  %8 = phi i32 [ 7, %nest.ph2 ], [ %xor, %nest.body2 ]
  %9 = phi i64 [ 0, %nest.ph2 ], [ %15, %nest.body2 ]
  %10 = mul i64 %9, 4
  %11 = getelementptr i8, ptr %4, i64 %10
  %12 = load i32, ptr %11, align 4, !llvm.access.group !0
  %xor = xor i32 %8, %12
  %13 = getelementptr i8, ptr %11, i64 64
  %14 = load i32, ptr %13, align 4, !llvm.access.group !0
  %xor1 = xor i32 %7, %14
  %15 = add nuw nsw i64 %9, 1
  %16 = icmp slt i64 %15, %0
  br i1 %16, label %nest.body2, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %17 = phi i32 [ 7, %nest.body1 ], [ %xor1, %nest.body2 ]
  %18 = phi i32 [ 7, %nest.body1 ], [ %xor, %nest.body2 ]
  %19 = phi i64 [ 0, %nest.body1 ], [ %15, %nest.body2 ]
  %20 = icmp slt i64 %19, %5
  br i1 %20, label %nest.ph3, label %nest.exit1

nest.ph3:                                         ; preds = %nest.exit
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %21 = phi i32 [ %17, %nest.ph3 ], [ %xor2, %nest.body3 ]
  %22 = phi i64 [ %19, %nest.ph3 ], [ %27, %nest.body3 ]
  %23 = mul i64 %22, 4
  %24 = getelementptr i8, ptr %4, i64 %23
  %25 = getelementptr i8, ptr %24, i64 64
  %26 = load i32, ptr %25, align 4, !llvm.access.group !5
  %xor2 = xor i32 %21, %26
  %27 = add nuw nsw i64 %22, 1
  %28 = icmp slt i64 %27, %5
  br i1 %28, label %nest.body3, label %nest.exit1, !llvm.loop !6

nest.exit1:                                       ; preds = %nest.body3, %nest.exit
  %29 = phi i32 [ %17, %nest.exit ], [ %xor2, %nest.body3 ]
  br label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.body
  %30 = phi i32 [ 7, %nest.body ], [ %29, %nest.exit1 ]
  %31 = phi i32 [ 7, %nest.body ], [ %18, %nest.exit1 ]
  %32 = phi i64 [ 0, %nest.body ], [ 1, %nest.exit1 ]
  %33 = call i64 @llvm.smin.i64(i64 1, i64 %5)
  %34 = icmp slt i64 %32, %33
  br i1 %34, label %nest.ph4, label %nest.exit4

nest.ph4:                                         ; preds = %nest.exit2
  br label %nest.body4

nest.body4:                                       ; preds = %nest.ph4
  %35 = icmp slt i64 0, %5
  br i1 %35, label %nest.ph5, label %nest.exit3

nest.ph5:                                         ; preds = %nest.body4
  br label %nest.body5

nest.body5:                                       ; preds = %nest.body5, %nest.ph5
  %36 = phi i32 [ 7, %nest.ph5 ], [ %xor3, %nest.body5 ]
  %37 = phi i64 [ 0, %nest.ph5 ], [ %42, %nest.body5 ]
  %38 = mul i64 %37, 4
  %39 = getelementptr i8, ptr %4, i64 %38
  %40 = getelementptr i8, ptr %39, i64 64
  %41 = load i32, ptr %40, align 4, !llvm.access.group !11
  %xor3 = xor i32 %36, %41
  %42 = add nuw nsw i64 %37, 1
  %43 = icmp slt i64 %42, %5
  br i1 %43, label %nest.body5, label %nest.exit3, !llvm.loop !12

nest.exit3:                                       ; preds = %nest.body5, %nest.body4
  %44 = phi i32 [ 7, %nest.body4 ], [ %xor3, %nest.body5 ]
  %45 = add nuw nsw i64 %32, 1
  br label %nest.exit4

nest.exit4:                                       ; preds = %nest.exit3, %nest.exit2
  %46 = phi i32 [ %30, %nest.exit2 ], [ %44, %nest.exit3 ]
  %47 = mul i64 %0, 4
  %48 = getelementptr i8, ptr %y, i64 %47
  store i32 %31, ptr %48, align 4
  %49 = getelementptr i8, ptr %48, i64 4
  store i32 %46, ptr %49, align 4
  %50 = add nuw nsw i64 %0, 2
  %51 = icmp slt i64 %50, 3
  br i1 %51, label %nest.body, label %nest.exit5

nest.exit5:                                       ; preds = %nest.exit4, %entry
  %52 = phi i64 [ 0, %entry ], [ %50, %nest.exit4 ]
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit5
  ret void
}

define void @change_either_loop(ptr %a, i64 %n) {
entry:
  %0 = and i64 %n, 3
  %1 = freeze i64 %0
  %2 = icmp ule i64 %1, 3
  br i1 %2, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  %3 = mul i64 %1, -1
  %4 = add i64 %3, 1
  %5 = add i64 %3, 2
  %6 = add i64 %1, -1
  br i1 true, label %nest.ph, label %nest.exit8

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit7, %nest.ph
  %7 = phi i64 [ 0, %nest.ph ], [ %50, %nest.exit7 ]
  %8 = add i64 %7, %4
  %9 = call i64 @llvm.smin.i64(i64 1, i64 %8)
  %10 = icmp slt i64 0, %9
  %11 = mul i64 %7, 64
  %12 = getelementptr i8, ptr %a, i64 %11
  br i1 %10, label %nest.ph1, label %nest.exit1

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.ph1
  br i1 true, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %13 = phi i64 [ 0, %nest.ph2 ], [ %17, %nest.body2 ]
  %14 = mul i64 %13, 4
  %15 = getelementptr i8, ptr %12, i64 %14
  store i32 2, ptr %15, align 4, !llvm.access.group !14
  %16 = getelementptr i8, ptr %15, i64 64
  store i32 2, ptr %16, align 4, !llvm.access.group !14
  %17 = add nuw nsw i64 %13, 1
  %18 = icmp slt i64 %17, 3
  br i1 %18, label %nest.body2, label %nest.exit, !llvm.loop !15

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  br label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %nest.body
  %19 = phi i64 [ 0, %nest.body ], [ 1, %nest.exit ]
  %20 = add i64 %7, %5
  %21 = call i64 @llvm.smin.i64(i64 1, i64 %20)
  %22 = icmp slt i64 %19, %21
  br i1 %22, label %nest.ph3, label %nest.exit3

nest.ph3:                                         ; preds = %nest.exit1
  br label %nest.body3

nest.body3:                                       ; preds = %nest.ph3
  br i1 true, label %nest.ph4, label %nest.exit2

nest.ph4:                                         ; preds = %nest.body3
  br label %nest.body4

nest.body4:                                       ; preds = %nest.body4, %nest.ph4
  %23 = phi i64 [ 0, %nest.ph4 ], [ %27, %nest.body4 ]
  %24 = mul i64 %23, 4
  %25 = getelementptr i8, ptr %12, i64 %24
  %26 = getelementptr i8, ptr %25, i64 64
  store i32 2, ptr %26, align 4, !llvm.access.group !17
  %27 = add nuw nsw i64 %23, 1
  %28 = icmp slt i64 %27, 3
  br i1 %28, label %nest.body4, label %nest.exit2, !llvm.loop !18

nest.exit2:                                       ; preds = %nest.body4, %nest.body3
  %29 = add nuw nsw i64 %19, 1
  br label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  %30 = mul i64 %7, -1
  %31 = add i64 %30, %6
  %32 = call i64 @llvm.smin.i64(i64 1, i64 %31)
  %33 = icmp slt i64 0, %32
  br i1 %33, label %nest.ph5, label %nest.exit5

nest.ph5:                                         ; preds = %nest.exit3
  br label %nest.body5

nest.body5:                                       ; preds = %nest.ph5
  br i1 true, label %nest.ph6, label %nest.exit4

nest.ph6:                                         ; preds = %nest.body5
  br label %nest.body6

nest.body6:                                       ; preds = %nest.body6, %nest.ph6
  %34 = phi i64 [ 0, %nest.ph6 ], [ %38, %nest.body6 ]
  %35 = mul i64 %34, 4
  %36 = getelementptr i8, ptr %12, i64 %35
  store i32 1, ptr %36, align 4, !llvm.access.group !20
  %37 = getelementptr i8, ptr %36, i64 64
  store i32 1, ptr %37, align 4, !llvm.access.group !20
  %38 = add nuw nsw i64 %34, 1
  %39 = icmp slt i64 %38, 2
  br i1 %39, label %nest.body6, label %nest.exit4, !llvm.loop !21

nest.exit4:                                       ; preds = %nest.body6, %nest.body5
  br label %nest.exit5

nest.exit5:                                       ; preds = %nest.exit4, %nest.exit3
  %40 = phi i64 [ 0, %nest.exit3 ], [ 1, %nest.exit4 ]
  %41 = add i64 %30, %1
  %42 = call i64 @llvm.smin.i64(i64 1, i64 %41)
  %43 = icmp slt i64 %40, %42
  br i1 %43, label %nest.ph7, label %nest.exit7

nest.ph7:                                         ; preds = %nest.exit5
  br label %nest.body7

nest.body7:                                       ; preds = %nest.ph7
  br i1 true, label %nest.ph8, label %nest.exit6

nest.ph8:                                         ; preds = %nest.body7
  br label %nest.body8

nest.body8:                                       ; preds = %nest.body8, %nest.ph8
  %44 = phi i64 [ 0, %nest.ph8 ], [ %47, %nest.body8 ]
  %45 = mul i64 %44, 4
  %46 = getelementptr i8, ptr %12, i64 %45
  store i32 1, ptr %46, align 4, !llvm.access.group !23
  %47 = add nuw nsw i64 %44, 1
  %48 = icmp slt i64 %47, 2
  br i1 %48, label %nest.body8, label %nest.exit6, !llvm.loop !24

nest.exit6:                                       ; preds = %nest.body8, %nest.body7
  %49 = add nuw nsw i64 %40, 1
  br label %nest.exit7

nest.exit7:                                       ; preds = %nest.exit6, %nest.exit5
  %50 = add nuw nsw i64 %7, 2
  %51 = icmp slt i64 %50, 3
  br i1 %51, label %nest.body, label %nest.exit8

nest.exit8:                                       ; preds = %nest.exit7, %entry.nest
  %52 = phi i64 [ 0, %entry.nest ], [ %50, %nest.exit7 ]
  br label %end17.joined

entry.original:                                   ; preds = %entry
  br label %body

body:                                             ; preds = %entry.original, %if.end
  %i = phi i64 [ %inc16, %if.end ], [ 0, %entry.original ]
  %and = and i64 %n, 3
  %cmp1 = icmp slt i64 %i, %and
  br i1 %cmp1, label %body4.preheader, label %body9.preheader

body4.preheader:                                  ; preds = %body
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %j = phi i64 [ %inc, %body4 ], [ 0, %body4.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 1, ptr %at5
  %inc = add nsw i64 %j, 1
  %cmp3 = icmp slt i64 %inc, 2
  br i1 %cmp3, label %body4, label %if.end.loopexit, !llvm.loop !26

body9.preheader:                                  ; preds = %body
  br label %body9

body9:                                            ; preds = %body9, %body9.preheader
  %j6 = phi i64 [ %inc13, %body9 ], [ 0, %body9.preheader ]
  %at10 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at11 = getelementptr inbounds [16 x i32], ptr %at10, i64 0, i64 %j6
  store i32 2, ptr %at11
  %inc13 = add nsw i64 %j6, 1
  %cmp8 = icmp slt i64 %inc13, 3
  br i1 %cmp8, label %body9, label %if.end.loopexit1, !llvm.loop !27

if.end.loopexit:                                  ; preds = %body4
  br label %if.end

if.end.loopexit1:                                 ; preds = %body9
  br label %if.end

if.end:                                           ; preds = %if.end.loopexit1, %if.end.loopexit
  %inc16 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc16, 4
  br i1 %cmp, label %body, label %end17, !llvm.loop !28

end17:                                            ; preds = %if.end
  br label %end17.joined

end17.joined:                                     ; preds = %nest.exit8, %end17
  ret void
}

define void @change_pointers(ptr %a) {
entry:
  %sub.ptr.rhs.cast = ptrtoint ptr %a to i64
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %14, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  %3 = add i64 %1, 64
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %4 = phi i64 [ 0, %nest.ph1 ], [ %12, %nest.body1 ]
  %5 = mul i64 %4, 4
  %6 = add i64 %5, %1
  %7 = getelementptr i8, ptr %a, i64 %6
  %sub.ptr.lhs.cast = ptrtoint ptr %7 to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4
  %conv = trunc i64 %sub.ptr.div to i32
  %8 = getelementptr i8, ptr %2, i64 %5
  store i32 %conv, ptr %8, align 4, !llvm.access.group !29
  %9 = add i64 %5, %3
  %10 = getelementptr i8, ptr %a, i64 %9
  %sub.ptr.lhs.cast1 = ptrtoint ptr %10 to i64
  %sub.ptr.sub1 = sub i64 %sub.ptr.lhs.cast1, %sub.ptr.rhs.cast
  %sub.ptr.div1 = sdiv exact i64 %sub.ptr.sub1, 4
  %conv1 = trunc i64 %sub.ptr.div1 to i32
  %11 = getelementptr i8, ptr %8, i64 64
  store i32 %conv1, ptr %11, align 4, !llvm.access.group !29
  %12 = add nuw nsw i64 %4, 1
  %13 = icmp slt i64 %12, 3
  br i1 %13, label %nest.body1, label %nest.exit, !llvm.loop !30

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %14 = add nuw nsw i64 %0, 2
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %16 = phi i64 [ 0, %entry ], [ %14, %nest.exit ]
  br label %end.joined

end.joined:                                       ; preds = %nest.exit1
  ret void
}

define void @change_last_value(ptr noalias %a, ptr noalias %y) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %18, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i32 [ poison, %nest.ph1 ], [ %10, %nest.body1 ]
  %4 = phi i32 [ poison, %nest.ph1 ], [ %8, %nest.body1 ]
  %5 = phi i64 [ 0, %nest.ph1 ], [ %11, %nest.body1 ]
  %6 = mul i64 %5, 4
  %7 = getelementptr i8, ptr %2, i64 %6
  %8 = load i32, ptr %7, align 4, !llvm.access.group !32
  %9 = getelementptr i8, ptr %7, i64 64
  %10 = load i32, ptr %9, align 4, !llvm.access.group !32
  %11 = add nuw nsw i64 %5, 1
  %12 = icmp slt i64 %11, 3
  br i1 %12, label %nest.body1, label %nest.exit, !llvm.loop !33

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %13 = phi i32 [ poison, %nest.body ], [ %10, %nest.body1 ]
  %14 = phi i32 [ poison, %nest.body ], [ %8, %nest.body1 ]
  %15 = mul i64 %0, 4
  %16 = getelementptr i8, ptr %y, i64 %15
  store i32 %14, ptr %16, align 4
  %17 = getelementptr i8, ptr %16, i64 4
  store i32 %13, ptr %17, align 4
  %18 = add nuw nsw i64 %0, 2
  %19 = icmp slt i64 %18, 3
  br i1 %19, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %20 = phi i64 [ 0, %entry ], [ %18, %nest.exit ]
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @change_reloaded_bound(ptr %a, ptr %n) {
entry:
  %0 = load i32, ptr %n, align 1
  %cmp2 = icmp slt i32 0, %0
  %cmp2.fr = freeze i1 %cmp2
  br i1 %cmp2.fr, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  %1 = freeze i32 %0
  %2 = zext i32 %1 to i64
  %3 = icmp ule i64 %2, 2147483647
  %4 = add i64 %2, -1
  %5 = mul i64 %2, -4
  %6 = add i64 %5, 64
  %7 = or i64 %4, %6
  %8 = icmp sge i64 %7, 0
  %9 = and i1 %3, %8
  %10 = ptrtoint ptr %n to i64
  %11 = ptrtoint ptr %a to i64
  %12 = sub i64 %10, %11
  %13 = sub i64 %12, -3
  %14 = mul i64 %2, 4
  %15 = add i64 %14, 66
  %16 = icmp ugt i64 %13, %15
  %17 = freeze i1 %16
  %18 = and i1 %9, %17
  %19 = freeze i1 %18
  br i1 %19, label %entry.nest.nest, label %entry.original

entry.nest.nest:                                  ; preds = %entry.nest
  call void @llvm.experimental.noalias.scope.decl(metadata !35)
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry.nest.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %20 = phi i64 [ 0, %nest.ph ], [ %31, %nest.exit ]
  %21 = icmp slt i64 0, %2
  %22 = mul i64 %20, 64
  %23 = getelementptr i8, ptr %a, i64 %22
  br i1 %21, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %24 = phi i64 [ 0, %nest.ph1 ], [ %29, %nest.body1 ]
  %25 = trunc i64 %24 to i32
  %26 = mul i64 %24, 4
  %27 = getelementptr i8, ptr %23, i64 %26
  store i32 %25, ptr %27, align 4, !alias.scope !35, !llvm.access.group !38
  %28 = getelementptr i8, ptr %27, i64 64
  store i32 %25, ptr %28, align 4, !alias.scope !35, !llvm.access.group !38
  %29 = add nuw nsw i64 %24, 1
  %30 = icmp slt i64 %29, %2
  br i1 %30, label %nest.body1, label %nest.exit, !llvm.loop !39

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %31 = add nuw nsw i64 %20, 2
  %32 = icmp slt i64 %31, 1
  br i1 %32, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry.nest.nest
  %33 = phi i64 [ 0, %entry.nest.nest ], [ %31, %nest.exit ]
  br label %end7.joined

entry.original:                                   ; preds = %entry.nest, %entry
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %entry.original, %end
  %i = phi i64 [ %inc6, %end ], [ 0, %entry.original ]
  %34 = load i32, ptr %n
  %cmp2.2 = icmp slt i32 0, %34
  br i1 %cmp2.2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
  %j = phi i32 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %idxprom = sext i32 %j to i64
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %idxprom
  store i32 %j, ptr %at4
  %inc = add nsw i32 %j, 1
  %35 = load i32, ptr %n
  %cmp2.1 = icmp slt i32 %inc, %35
  br i1 %cmp2.1, label %body3, label %end.loopexit, !llvm.loop !41

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 2
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !42

end7:                                             ; preds = %end
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit1, %end7
  ret void
}

define void @change_selected(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %19, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.endif3, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %17, %nest.endif3 ]
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = load i32, ptr %5, align 4, !llvm.access.group !43
  %cmp5 = icmp sgt i32 %6, 0
  %7 = select i1 %cmp5, i1 false, i1 true
  %8 = getelementptr i8, ptr %5, i64 16
  br i1 %7, label %nest.if, label %nest.endif

nest.if:                                          ; preds = %nest.body1
  store i32 %6, ptr %8, align 4, !llvm.access.group !43
  br label %nest.endif

nest.endif:                                       ; preds = %nest.if, %nest.body1
  %9 = getelementptr i8, ptr %5, i64 32
  br i1 %cmp5, label %nest.if1, label %nest.endif1

nest.if1:                                         ; preds = %nest.endif
  store i32 %6, ptr %9, align 4, !llvm.access.group !43
  br label %nest.endif1

nest.endif1:                                      ; preds = %nest.if1, %nest.endif
  %10 = select i1 %cmp5, i32 1, i32 %6
  store i32 %10, ptr %5, align 4, !llvm.access.group !43
  %11 = getelementptr i8, ptr %5, i64 64
  %12 = load i32, ptr %11, align 4, !llvm.access.group !43
  %cmp5.1 = icmp sgt i32 %12, 0
  %13 = select i1 %cmp5.1, i1 false, i1 true
  %14 = getelementptr i8, ptr %5, i64 80
  br i1 %13, label %nest.if2, label %nest.endif2

nest.if2:                                         ; preds = %nest.endif1
  store i32 %12, ptr %14, align 4, !llvm.access.group !43
  br label %nest.endif2

nest.endif2:                                      ; preds = %nest.if2, %nest.endif1
  %15 = getelementptr i8, ptr %5, i64 96
  br i1 %cmp5.1, label %nest.if3, label %nest.endif3

nest.if3:                                         ; preds = %nest.endif2
  store i32 %12, ptr %15, align 4, !llvm.access.group !43
  br label %nest.endif3

nest.endif3:                                      ; preds = %nest.if3, %nest.endif2
  %16 = select i1 %cmp5.1, i32 1, i32 %12
  store i32 %16, ptr %11, align 4, !llvm.access.group !43
  %17 = add nuw nsw i64 %3, 1
  %18 = icmp slt i64 %17, 3
  br i1 %18, label %nest.body1, label %nest.exit, !llvm.loop !44

nest.exit:                                        ; preds = %nest.endif3, %nest.body
  %19 = add nuw nsw i64 %0, 2
  %20 = icmp slt i64 %19, 1
  br i1 %20, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %21 = phi i64 [ 0, %entry ], [ %19, %nest.exit ]
  br label %end15.joined

end15.joined:                                     ; preds = %nest.exit1
  ret void
}

define void @change_memcpy(ptr noalias %a, ptr noalias %b) {
entry:
  br i1 true, label %nest.ph, label %nest.exit2

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit1, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %20, %nest.exit1 ]
  %1 = mul i64 %0, 16
  %2 = getelementptr i8, ptr %b, i64 %1
  %3 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %4 = phi i64 [ 0, %nest.ph1 ], [ %11, %nest.body1 ]
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = load i8, ptr %5, align 1, !llvm.access.group !46
  %7 = getelementptr i8, ptr %3, i64 %4
  store i8 %6, ptr %7, align 1, !llvm.access.group !46
  %8 = getelementptr i8, ptr %5, i64 16
  %9 = load i8, ptr %8, align 1, !llvm.access.group !46
  %10 = getelementptr i8, ptr %7, i64 16
  store i8 %9, ptr %10, align 1, !llvm.access.group !46
  %11 = add nuw nsw i64 %4, 1
  %12 = icmp slt i64 %11, 3
  br i1 %12, label %nest.body1, label %nest.exit, !llvm.loop !47

nest.exit:                                        ; preds = %nest.body1, %nest.body
  br i1 true, label %nest.ph2, label %nest.exit1

nest.ph2:                                         ; preds = %nest.exit
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %13 = phi i64 [ 0, %nest.ph2 ], [ %18, %nest.body2 ]
  %14 = getelementptr i8, ptr %3, i64 %13
  %15 = load i8, ptr %14, align 1, !llvm.access.group !49
  %conv = sext i8 %15 to i32
  %xor = xor i32 %conv, 1
  %conv8 = trunc i32 %xor to i8
  store i8 %conv8, ptr %14, align 1, !llvm.access.group !49
  %16 = getelementptr i8, ptr %14, i64 16
  %17 = load i8, ptr %16, align 1, !llvm.access.group !49
  %conv1 = sext i8 %17 to i32
  %xor1 = xor i32 %conv1, 1
  %conv8.1 = trunc i32 %xor1 to i8
  store i8 %conv8.1, ptr %16, align 1, !llvm.access.group !49
  %18 = add nuw nsw i64 %13, 1
  %19 = icmp slt i64 %18, 3
  br i1 %19, label %nest.body2, label %nest.exit1, !llvm.loop !50

nest.exit1:                                       ; preds = %nest.body2, %nest.exit
  %20 = add nuw nsw i64 %0, 2
  %21 = icmp slt i64 %20, 1
  br i1 %21, label %nest.body, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %entry
  %22 = phi i64 [ 0, %entry ], [ %20, %nest.exit1 ]
  br label %end11.joined

end11.joined:                                     ; preds = %nest.exit2
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2, !3, !4}
!2 = !{!"llvm.loop.interleave.count", i32 1}
!3 = !{!"llvm.loop.unroll.runtime.disable"}
!4 = !{!"llvm.loop.parallel_accesses", !0}
!5 = distinct !{}
!6 = distinct !{!6, !2, !3, !7, !8, !9, !10}
!7 = !{!"llvm.loop.parallel_accesses", !5}
!8 = !{!"llvm.loop.isvectorized", i32 1}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = !{!"llvm.loop.nest.done"}
!11 = distinct !{}
!12 = distinct !{!12, !2, !3, !13, !9, !10}
!13 = !{!"llvm.loop.parallel_accesses", !11}
!14 = distinct !{}
!15 = distinct !{!15, !2, !3, !16}
!16 = !{!"llvm.loop.parallel_accesses", !14}
!17 = distinct !{}
!18 = distinct !{!18, !2, !3, !19, !9, !10}
!19 = !{!"llvm.loop.parallel_accesses", !17}
!20 = distinct !{}
!21 = distinct !{!21, !2, !3, !22}
!22 = !{!"llvm.loop.parallel_accesses", !20}
!23 = distinct !{}
!24 = distinct !{!24, !2, !3, !25, !9, !10}
!25 = !{!"llvm.loop.parallel_accesses", !23}
!26 = distinct !{!26, !10}
!27 = distinct !{!27, !10}
!28 = distinct !{!28, !10}
!29 = distinct !{}
!30 = distinct !{!30, !2, !3, !31}
!31 = !{!"llvm.loop.parallel_accesses", !29}
!32 = distinct !{}
!33 = distinct !{!33, !2, !3, !34}
!34 = !{!"llvm.loop.parallel_accesses", !32}
!35 = !{!36}
!36 = distinct !{!36, !37}
!37 = distinct !{!37}
!38 = distinct !{}
!39 = distinct !{!39, !2, !3, !40}
!40 = !{!"llvm.loop.parallel_accesses", !38}
!41 = distinct !{!41, !10}
!42 = distinct !{!42, !10}
!43 = distinct !{}
!44 = distinct !{!44, !2, !3, !45}
!45 = !{!"llvm.loop.parallel_accesses", !43}
!46 = distinct !{}
!47 = distinct !{!47, !2, !3, !48}
!48 = !{!"llvm.loop.parallel_accesses", !46}
!49 = distinct !{}
!50 = distinct !{!50, !2, !3, !51}
!51 = !{!"llvm.loop.parallel_accesses", !49}
; @change_skipped_loop, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_skipped_loop, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_either_loop, loop %body: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_either_loop, loop %body9: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %body, run as one loop
; @change_either_loop, loop %body4: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %body, run as one loop
; @change_either_loop, loop %body: loop-unroll-and-jam: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_pointers, loop %body: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_pointers, loop %do.body: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %body, run as one loop
; @change_last_value, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_last_value, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_reloaded_bound, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_reloaded_bound, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_reloaded_bound, loop %cond1.preheader: loop-unroll-and-jam: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_selected, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_selected, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_memcpy, loop %body: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_memcpy, loop %body5: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %body, run as one loop
