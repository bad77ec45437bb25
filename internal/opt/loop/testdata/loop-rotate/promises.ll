; passes: loop(loop-rotate),gvn

; Within a trip the load and the store are apart, but the next trip loads what this one has stored.
define i32 @change_scope_spans_the_test(ptr %first, i64 %n) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %from = phi ptr [ %first, %entry ], [ %to, %body ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %x = load i32, ptr %from, !alias.scope !0
  %more = icmp ult i64 %i, %n
  br i1 %more, label %body, label %exit
body:
  %to = call ptr @pick(i64 %i)
  %old = load i32, ptr %to
  %y = add i32 %old, %x
  %out = call ptr @pick(i64 %n)
  store i32 %y, ptr %out, !noalias !0
  %next = add i64 %i, 1
  br label %head
exit:
  ret i32 %x
}

; The header's store is read by the body of the same trip, which after rotation is the next one.
define void @change_parallel_header(ptr %a, ptr %b, ptr %out, i64 %n) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %a.i = getelementptr i64, ptr %a, i64 %i
  store i64 %i, ptr %a.i, !llvm.access.group !3
  %more = icmp ult i64 %i, %n
  br i1 %more, label %body, label %exit
body:
  %b.i = getelementptr i64, ptr %b, i64 %i
  %x = load i64, ptr %b.i, !llvm.access.group !3
  %out.i = getelementptr i64, ptr %out, i64 %i
  store i64 %x, ptr %out.i, !llvm.access.group !3
  %next = add i64 %i, 1
  br label %head, !llvm.loop !4
exit:
  ret void
}

declare ptr @pick(i64) memory(none) nounwind willreturn
declare void @llvm.experimental.noalias.scope.decl(metadata)

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = distinct !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.parallel_accesses", !3}
