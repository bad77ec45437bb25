define void @change_scope_declared_between(ptr noalias %a, ptr %p, ptr %q) {
entry:
  br i1 true, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %2, %nest.body ]
  %1 = getelementptr i8, ptr %a, i64 %0
  store i8 2, ptr %1, align 1, !llvm.access.group !0
  %2 = add nuw nsw i64 %0, 1
  %3 = icmp slt i64 %2, 8
  br i1 %3, label %nest.body, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body, %entry
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  br label %end.joined

end.joined:                                       ; preds = %nest.exit
  %x = load i8, ptr %q, !noalias !3
  store i8 %x, ptr %p, !alias.scope !3
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = !{!4}
!4 = distinct !{!4, !5}
!5 = distinct !{!5}
; @change_scope_declared_between, loop %first: loop-fusion: fused with %second, whose work it now does too
; @change_scope_declared_between, loop %second: loop-fusion: fused into %first
