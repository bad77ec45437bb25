; flags: -force-loop-nests -pass-remarks

; The accesses after the loops are apart within one call of what was inlined, which the declaration marks.
define void @change_scope_declared_between(ptr noalias %a, ptr %p, ptr %q) {
entry:
  br label %first

first:
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %at = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %at
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  br label %second

second:
  %j = phi i64 [ 0, %between ], [ %j.next, %second ]
  %to = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 2, ptr %to
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %end

end:
  %x = load i8, ptr %q, !noalias !0
  store i8 %x, ptr %p, !alias.scope !0
  ret void
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
