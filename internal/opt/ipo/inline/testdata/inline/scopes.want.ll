define void @copy(ptr %to, ptr %from) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %x = load i32, ptr %from, !noalias !0
  store i32 %x, ptr %to, !alias.scope !0
  ret void
}

define void @change_there_and_back(ptr %a, ptr %b) {
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  %x = load i32, ptr %b, !noalias !3
  store i32 %x, ptr %a, !alias.scope !3
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  %x1 = load i32, ptr %a, !noalias !5
  store i32 %x1, ptr %b, !alias.scope !5
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4}
!4 = distinct !{!4, !2}
!5 = !{!6}
!6 = distinct !{!6, !2}
