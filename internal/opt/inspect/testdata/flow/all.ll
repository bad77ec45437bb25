; passes: print<loops>,print<domtree>,print<postdomtree>,print<branch-prob>,print<block-freq>
define void @keep(ptr %a, i64 %n) !prof !0 {
entry:
  %t = mul i64 %n, %n
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %rare = icmp eq i64 %i, 1000
  br i1 %rare, label %cold, label %latch, !prof !1
cold:
  store i64 %t, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!0 = !{!"function_entry_count", i64 100}
!1 = !{!"branch_weights", i32 1, i32 10000}
!llvm.module.flags = !{!2}
!2 = !{i32 1, !"ProfileSummary", !3}
!3 = !{!{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 1}, !{i32 999999, i64 5, i32 2}}}}
