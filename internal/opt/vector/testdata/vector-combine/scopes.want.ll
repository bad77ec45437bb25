target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @keep_load_before_its_scope_begins_anew(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %p, align 4, !alias.scope !0
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  store i32 0, ptr %q, !noalias !0
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}

define i32 @change_load_within_its_scope(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  store i32 0, ptr %q, !noalias !0
  %1 = getelementptr inbounds i32, ptr %p, i64 2
  %r = load i32, ptr %1, align 4
  ret i32 %r
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
