; Function Attrs: nounwind willreturn memory(argmem: write)
declare void @make(ptr captures(none)) #0

; Function Attrs: nounwind willreturn memory(argmem: read)
declare i32 @read(ptr captures(none)) #1

declare void @use(ptr)

define void @keep_untyped_result() {
  %floats = alloca [8 x float]
  %ints = alloca [8 x i32]
  call void @make(ptr %floats)
  call void @llvm.memcpy.p0.p0.i64(ptr %ints, ptr %floats, i64 32, i1 false)
  call void @use(ptr %ints)
  ret void
}

define i32 @keep_untyped_argument(ptr align 4 %floats) {
  %ints = alloca [8 x i32]
  store float 1.000000e+00, ptr %floats, !tbaa !0
  call void @llvm.memcpy.p0.p0.i64(ptr %ints, ptr align 4 %floats, i64 32, i1 false)
  %x = call i32 @read(ptr %ints)
  ret i32 %x
}

define i32 @keep_untyped_objects_apart() {
  %floats = alloca [8 x float]
  %ints = alloca [8 x i32]
  call void @make(ptr %floats)
  store float 1.000000e+00, ptr %floats, !tbaa !0
  call void @llvm.memcpy.p0.p0.i64(ptr %ints, ptr %floats, i64 32, i1 false)
  %x = load i32, ptr %ints, !tbaa !4
  ret i32 %x
}

define i32 @change_typed_argument(ptr align 4 %p) {
  %copy = alloca [2 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr align 4 %p, i64 8, i1 false), !tbaa.struct !6
  %x = call i32 @read(ptr %p)
  ret i32 %x
}

define void @change_objects_of_parallel_loop(ptr %out, i64 %j, i64 %k) {
entry:
  %a = alloca [4 x i32], align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %i, ptr %p
  %q = getelementptr inbounds i32, ptr %a, i64 %k
  %x = load i32, ptr %q
  %o = getelementptr inbounds i32, ptr %out, i32 %i
  store i32 %x, ptr %o, !llvm.access.group !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %exit, !llvm.loop !8

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

attributes #0 = { nounwind willreturn memory(argmem: write) }
attributes #1 = { nounwind willreturn memory(argmem: read) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!0 = !{!1, !1, i64 0}
!1 = !{!"float", !2, i64 0}
!2 = !{!"char", !3, i64 0}
!3 = !{!"root"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !2, i64 0}
!6 = !{i64 0, i64 4, !4, i64 4, i64 4, !4}
!7 = distinct !{}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.parallel_accesses", !7}
