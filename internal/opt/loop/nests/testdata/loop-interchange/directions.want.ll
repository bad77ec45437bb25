define void @change_both_forward(ptr %a) {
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
  %6 = load i32, ptr %5, align 4
  %7 = getelementptr i8, ptr %5, i64 68
  store i32 %6, ptr %7, align 4
  %8 = add nuw nsw i64 %3, 1
  %9 = icmp slt i64 %8, 4
  br i1 %9, label %nest.body1, label %nest.exit

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %10 = add nuw nsw i64 %0, 1
  %11 = icmp slt i64 %10, 4
  br i1 %11, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit1
  ret void
}

define void @keep_flow(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %add, %body3 ], [ 0, %cond1.preheader ]
  %add = add nsw i64 %i, 1
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %add
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add6 = add nsw i64 %j, 1
  %at7 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %add6
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:                                            ; preds = %end
  ret void
}

define void @keep_anti(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %add5, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add
  %0 = load i32, ptr %at4
  %add5 = add nsw i64 %i, 1
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add5, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:                                            ; preds = %end
  ret void
}

define void @keep_output(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc5, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %add = add nsw i64 %i, %j
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %conv, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc5 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc5, 4
  br i1 %cmp, label %cond1.preheader, label %end6

end6:                                             ; preds = %end
  ret void
}

define void @keep_backward(ptr noalias %a, ptr noalias %s) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %add8, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %s, i64 %j
  %0 = load i32, ptr %at
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  %1 = load i32, ptr %at5
  %add = add nsw i32 %1, %0
  store i32 %add, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %at7 = getelementptr inbounds [16 x i32], ptr %a, i64 0, i64 %j
  %2 = load i32, ptr %at7
  %add8 = add nsw i64 %j, 1
  %at9 = getelementptr inbounds i32, ptr %s, i64 %add8
  store i32 %2, ptr %at9
  %cmp = icmp slt i64 %add8, 4
  br i1 %cmp, label %cond1.preheader, label %end12

end12:                                            ; preds = %end
  ret void
}

define void @change_forward(ptr noalias %a, ptr noalias %s) {
entry:
  %expanded = alloca [512 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %expanded)
  br i1 true, label %nest.ph, label %nest.exit3

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit2, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %27, %nest.exit2 ]
  %1 = add i64 %0, 512
  %2 = call i64 @llvm.smin.i64(i64 4, i64 %1)
  %3 = icmp slt i64 %0, %2
  %4 = mul i64 %0, -4
  %5 = getelementptr i8, ptr %expanded, i64 %4
  br i1 %3, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %6 = phi i64 [ %0, %nest.ph1 ], [ %12, %nest.body1 ]
  %conv = trunc i64 %6 to i32
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %s, i64 %7
  %9 = getelementptr i8, ptr %8, i64 4
  store i32 %conv, ptr %9, align 4
  %10 = load i32, ptr %8, align 4
  %11 = getelementptr i8, ptr %5, i64 %7
  store i32 %10, ptr %11, align 4
  %12 = add nuw nsw i64 %6, 1
  %13 = icmp slt i64 %12, %2
  br i1 %13, label %nest.body1, label %nest.exit

nest.exit:                                        ; preds = %nest.body1, %nest.body
  br i1 true, label %nest.ph2, label %nest.exit2

nest.ph2:                                         ; preds = %nest.exit
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit1, %nest.ph2
  %14 = phi i64 [ 0, %nest.ph2 ], [ %25, %nest.exit1 ]
  %15 = icmp slt i64 %0, %2
  %16 = mul i64 %14, 64
  %17 = getelementptr i8, ptr %a, i64 %16
  br i1 %15, label %nest.ph3, label %nest.exit1

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %18 = phi i64 [ %0, %nest.ph3 ], [ %23, %nest.body3 ]
  %19 = mul i64 %18, 4
  %20 = getelementptr i8, ptr %5, i64 %19
  %21 = load i32, ptr %20, align 4
  %22 = getelementptr i8, ptr %17, i64 %19
  store i32 %21, ptr %22, align 4
  %23 = add nuw nsw i64 %18, 1
  %24 = icmp slt i64 %23, %2
  br i1 %24, label %nest.body3, label %nest.exit1

nest.exit1:                                       ; preds = %nest.body3, %nest.body2
  %25 = add nuw nsw i64 %14, 1
  %26 = icmp slt i64 %25, 4
  br i1 %26, label %nest.body2, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.exit
  %27 = add nuw nsw i64 %0, 512
  %28 = icmp slt i64 %27, 4
  br i1 %28, label %nest.body, label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit2, %entry
  call void @llvm.lifetime.end.p0(ptr %expanded)
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit3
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
; @change_both_forward, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_both_forward, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @keep_flow, loop %cond1.preheader: loop-interchange: another order would break the flow dependence of %0 on the store to %at7, whose directions are [< >]
; @keep_anti, loop %cond1.preheader: loop-interchange: another order would break the anti dependence of the store to %at7 on %0, whose directions are [< >]
; @keep_output, loop %cond1.preheader: loop-interchange: another order would break the output dependence of the store to %at on the store to %at, whose directions are [< >]
; @keep_backward, loop %cond1.preheader: loop-interchange: another order would break the flow dependence of %0 on the store to %at9, whose directions are [<]
; @change_forward, loop %body4: loop-interchange: interchanged with %body, which now runs inside it
; @change_forward, loop %body: loop-interchange: interchanged, to become the innermost loop
