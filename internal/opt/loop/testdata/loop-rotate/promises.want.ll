define i32 @change_scope_spans_the_test(ptr %first, i64 %n) {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %x = load i32, ptr %first, !alias.scope !0
  %more = icmp ult i64 0, %n
  br i1 %more, label %body, label %exit

body:                                             ; preds = %body, %entry
  %x1 = phi i32 [ %x2, %body ], [ %x, %entry ]
  %i = phi i64 [ %next, %body ], [ 0, %entry ]
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  %to = call ptr @pick(i64 %i)
  %old = load i32, ptr %to
  %y = add i32 %old, %x1
  %out = call ptr @pick(i64 %n)
  store i32 %y, ptr %out, !noalias !3
  %next = add i64 %i, 1
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  %x2 = load i32, ptr %to, !alias.scope !5
  %more1 = icmp ult i64 %next, %n
  br i1 %more1, label %body, label %exit

exit:                                             ; preds = %body, %entry
  %x.lcssa = phi i32 [ %x2, %body ], [ %x, %entry ]
  ret i32 %x.lcssa
}

define void @change_parallel_header(ptr %a, ptr %b, ptr %out, i64 %n) {
entry:
  store i64 0, ptr %a, !llvm.access.group !7
  %more = icmp ult i64 0, %n
  br i1 %more, label %body, label %exit

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %next, %body ], [ 0, %entry ]
  %b.i = getelementptr i64, ptr %b, i64 %i
  %x = load i64, ptr %b.i, !llvm.access.group !7
  %out.i = getelementptr i64, ptr %out, i64 %i
  store i64 %x, ptr %out.i, !llvm.access.group !7
  %next = add i64 %i, 1
  %a.i = getelementptr i64, ptr %a, i64 %next
  store i64 %next, ptr %a.i
  %more1 = icmp ult i64 %next, %n
  br i1 %more1, label %body, label %exit, !llvm.loop !8

exit:                                             ; preds = %body, %entry
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare ptr @pick(i64) #0

declare void @llvm.experimental.noalias.scope.decl(metadata)

attributes #0 = { nounwind willreturn memory(none) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4}
!4 = distinct !{!4, !2}
!5 = !{!6}
!6 = distinct !{!6, !2}
!7 = distinct !{}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.parallel_accesses", !7}
