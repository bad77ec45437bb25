define i8 @change_row(i8 %x, i8 %y, ptr %p) !prof !1 {
entry:
  %a = icmp ne i8 %x, 0
  br i1 %a, label %first, label %middle, !prof !2
first:
  store i8 1, ptr %p
  br label %middle
middle:
  %m = phi i8 [ 1, %entry ], [ %x, %first ]
  %sum = add nuw i8 %y, 1
  %b = icmp eq i8 %sum, 7
  br i1 %b, label %second, label %out, !prof !3
second:
  store i8 2, ptr %p
  br label %out
out:
  %r = add i8 %m, %sum
  ret i8 %r
}

define void @keep_loaded_condition(i1 %a, ptr %p) !prof !1 {
  br i1 %a, label %first, label %middle, !prof !2
first:
  store i1 true, ptr %p
  br label %middle
middle:
  %b = load i1, ptr %p
  br i1 %b, label %second, label %out, !prof !2
second:
  br label %out
out:
  ret void
}

declare void @barrier() convergent

define void @keep_convergent(i1 %a, i1 %b) convergent !prof !1 {
  br i1 %a, label %first, label %middle, !prof !2
first:
  br label %middle
middle:
  call void @barrier()
  br i1 %b, label %second, label %out, !prof !2
second:
  br label %out
out:
  ret void
}

define void @keep_cold(i1 %a, i1 %b) !prof !{!"function_entry_count", i64 1} {
  br i1 %a, label %first, label %middle, !prof !2
first:
  br label %middle
middle:
  br i1 %b, label %second, label %out, !prof !2
second:
  br label %out
out:
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{!{!"ProfileFormat", !"InstrProf"}, !{!"DetailedSummary", !{!{i32 990000, i64 100, i32 1}, !{i32 999999, i64 1, i32 2}}}}}
!1 = !{!"function_entry_count", i64 1000}
!2 = !{!"branch_weights", i32 1000, i32 1}
!3 = !{!"branch_weights", i32 0, i32 1000}
