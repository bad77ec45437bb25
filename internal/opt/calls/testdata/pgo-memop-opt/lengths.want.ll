define void @change_hot(ptr %a, i64 %n) {
  %1 = freeze i64 %n
  switch i64 %1, label %4 [
    i64 8, label %2
    i64 3, label %3
  ], !prof !0

2:                                                ; preds = %0
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 false)
  br label %5

3:                                                ; preds = %0
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 3, i1 false)
  br label %5

4:                                                ; preds = %0
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 %n, i1 false)
  br label %5

5:                                                ; preds = %3, %2, %4
  ret void
}

define void @keep_spread(ptr %a, i64 %n) {
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 %n, i1 false), !prof !1
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!0 = !{!"branch_weights", i32 1000, i32 6000, i32 3000}
!1 = !{!"VP", i32 1, i64 10000, i64 8, i64 2000}
