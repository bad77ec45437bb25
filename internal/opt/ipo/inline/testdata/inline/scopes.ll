; What one copy of a callee says of its pointers does not hold between two copies, so each has scopes of its own.
define void @copy(ptr %to, ptr %from) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %x = load i32, ptr %from, !noalias !0
  store i32 %x, ptr %to, !alias.scope !0
  ret void
}

define void @change_there_and_back(ptr %a, ptr %b) {
  call void @copy(ptr %a, ptr %b)
  call void @copy(ptr %b, ptr %a)
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
