@counter = global i32 0

; Function Attrs: nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias ptr @malloc(i64) #0

; Function Attrs: nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr captures(none)) #1

define i32 @keep_maybe_errno(ptr %p, ptr %out) {
  store i32 0, ptr %p, !tbaa !0
  %new = call ptr @malloc(i64 8)
  %error = load i32, ptr %p, !tbaa !0
  store ptr %new, ptr %out
  ret i32 %error
}

define i32 @keep_across_free(ptr %p, ptr noalias %old) {
  store i32 0, ptr %p
  call void @free(ptr %old)
  %error = load i32, ptr %p
  ret i32 %error
}

define i64 @change_too_wide(ptr %p, ptr %out) {
  store i64 0, ptr %p
  %new = call ptr @malloc(i64 8)
  store ptr %new, ptr %out
  ret i64 0
}

define i16 @change_other_type(ptr %p, ptr %out) {
  store i16 0, ptr %p, !tbaa !4
  %new = call ptr @malloc(i64 8)
  store ptr %new, ptr %out
  ret i16 0
}

define i32 @change_field(ptr %p, ptr %out) {
  store i32 0, ptr %p, !tbaa !6
  %new = call ptr @malloc(i64 8)
  store ptr %new, ptr %out
  ret i32 0
}

define i32 @change_own_variable(ptr %p, ptr %out) {
  store i32 0, ptr @counter
  %new = call ptr @malloc(i64 8)
  store ptr %new, ptr %out
  ret i32 0
}

attributes #0 = { nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }

!llvm.errno.tbaa = !{!0}

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"omnipotent char", !3, i64 0}
!3 = !{!"Simple C/C++ TBAA"}
!4 = !{!5, !5, i64 0}
!5 = !{!"short", !2, i64 0}
!6 = !{!7, !1, i64 0}
!7 = !{!"node", !1, i64 0}
