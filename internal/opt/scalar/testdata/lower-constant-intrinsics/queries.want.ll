define i64 @change_both(i32 %x) {
entry:
  %buffer = alloca [16 x i8]
  br label %general

general:                                          ; preds = %entry
  %rest = getelementptr i8, ptr %buffer, i64 4
  ret i64 12
}

define i32 @keep_no_query(i32 %x) {
  ret i32 %x
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.i32(i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
