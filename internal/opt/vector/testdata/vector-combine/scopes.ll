target triple = "x86_64-linux-gnu"

; The store is apart from the loads of the scope that is declared just before it, but not from an earlier load.
define i32 @keep_load_before_its_scope_begins_anew(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %p, align 4, !alias.scope !0
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  store i32 0, ptr %q, !noalias !0
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}

define i32 @change_load_within_its_scope(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %v = load <4 x i32>, ptr %p, align 4, !alias.scope !0
  store i32 0, ptr %q, !noalias !0
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
