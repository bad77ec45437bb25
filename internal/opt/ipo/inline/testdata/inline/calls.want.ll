target datalayout = "e-i64:64-n8:16:32:64-S128"

declare void @use(ptr)

declare void @work(i32)

define internal i32 @twice(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define i32 @change_small(i32 %a) {
  %y = shl i32 %a, 1
  ret i32 %y
}

define void @framed(ptr byval(i64) %p) {
  %local = alloca i32
  store i64 1, ptr %p
  tail call void @work(i32 1)
  call void @use(ptr %local)
  ret void
}

define void @change_frame(ptr %p) {
  %local = alloca i32
  %p1 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr %p1)
  call void @llvm.memcpy.p0.p0.i64(ptr %p1, ptr %p, i64 8, i1 false)
  call void @llvm.lifetime.start.p0(ptr %local)
  store i64 1, ptr %p1
  call void @work(i32 1)
  call void @use(ptr %local)
  call void @llvm.lifetime.end.p0(ptr %p1)
  call void @llvm.lifetime.end.p0(ptr %local)
  ret void
}

define void @assign(ptr noalias %to, ptr %from) {
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  ret void
}

define void @change_scopes(ptr %a, ptr %b) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %x = load i32, ptr %b, !noalias !0
  store i32 %x, ptr %a, !alias.scope !0
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  %x1 = load i32, ptr %a, !noalias !3
  store i32 %x1, ptr %b, !alias.scope !3
  ret void
}

define weak void @replaceable() {
  ret void
}

; Function Attrs: noinline
define void @declined() #0 {
  ret void
}

define void @wide() #1 {
  ret void
}

define void @keep_recursive(i32 %n) {
  %stop = icmp eq i32 %n, 0
  br i1 %stop, label %done, label %again

again:                                            ; preds = %0
  %less = lshr i32 %n, 1
  call void @keep_recursive(i32 %less)
  br label %done

done:                                             ; preds = %again, %0
  ret void
}

define void @keep_obstacles() {
  call void @replaceable()
  call void @declined()
  call void @wide()
  call void @keep_recursive(i32 2)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { noinline }
attributes #1 = { "target-features"="+avx2" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4}
!4 = distinct !{!4, !5}
!5 = distinct !{!5}
