@cells = global [16 x i32] zeroinitializer

define i32 @change_speculated_load(ptr %isInt) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %sum.wide = phi <2 x i32> [ zeroinitializer, %vector.ph ], [ %total.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %5, %vector.body ]
  %0 = mul i64 %index, 1
  %1 = getelementptr i8, ptr %isInt, i64 %0
  %byte.wide = load <2 x i8>, ptr %1, align 1
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @cells, i64 %2
  %x.wide = load <2 x i32>, ptr %3, align 4
  %c.wide = icmp ne <2 x i8> %byte.wide, zeroinitializer
  %4 = select <2 x i1> %c.wide, <2 x i32> %x.wide, <2 x i32> zeroinitializer
  %total.wide = add <2 x i32> %sum.wide, %4
  %5 = add nuw i64 %index, 2
  %6 = icmp eq i64 %5, 16
  br i1 %6, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %total.wide.lcssa = phi <2 x i32> [ %total.wide, %vector.body ]
  %7 = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %total.wide.lcssa)
  br label %exit

exit:                                             ; preds = %middle.block
  %total.lcssa = phi i32 [ %7, %middle.block ]
  ret i32 %total.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v2i32(<2 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
