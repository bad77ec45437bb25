declare void @make(ptr captures(none)) nounwind willreturn memory(argmem: write)
declare i32 @read(ptr captures(none)) nounwind willreturn memory(argmem: read)
declare void @use(ptr)

; A copy with no tags may be how floats are read as integers, and a callee's tags count once it is inlined.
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
  store float 1.0, ptr %floats, !tbaa !5
  call void @llvm.memcpy.p0.p0.i64(ptr %ints, ptr align 4 %floats, i64 32, i1 false)
  %x = call i32 @read(ptr %ints)
  ret i32 %x
}

define i32 @keep_untyped_objects_apart() {
  %floats = alloca [8 x float]
  %ints = alloca [8 x i32]
  call void @make(ptr %floats)
  store float 1.0, ptr %floats, !tbaa !5
  call void @llvm.memcpy.p0.p0.i64(ptr %ints, ptr %floats, i64 32, i1 false)
  %x = load i32, ptr %ints, !tbaa !4
  ret i32 %x
}

define i32 @change_typed_argument(ptr align 4 %p) {
  %copy = alloca [2 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr align 4 %p, i64 8, i1 false), !tbaa.struct !6
  %x = call i32 @read(ptr %copy)
  ret i32 %x
}

; Without their lifetimes the objects are shared by the trips, which are then not parallel.
define void @change_objects_of_parallel_loop(ptr %out, i64 %j, i64 %k) {
entry:
  %a = alloca [4 x i32]
  %b = alloca [4 x i32]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %i, ptr %p, !llvm.access.group !7
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 16, i1 false), !llvm.access.group !7
  %q = getelementptr inbounds i32, ptr %b, i64 %k
  %x = load i32, ptr %q, !llvm.access.group !7
  %o = getelementptr inbounds i32, ptr %out, i32 %i
  store i32 %x, ptr %o, !llvm.access.group !7
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %b)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %loop, label %exit, !llvm.loop !8
exit:
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{i64 0, i64 4, !4, i64 4, i64 4, !4}
!7 = distinct !{}
!8 = distinct !{!8, !{!"llvm.loop.parallel_accesses", !7}}
