; passes: print<iv-users>
target triple = "x86_64-pc-linux-gnu"

; Each kind of use.
define i64 @keep_kinds(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i64], ptr %a, i64 %i
  %q = getelementptr inbounds i8, ptr %p, i64 8
  store i64 %i, ptr %p
  store i64 0, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i64 [ %next, %loop ]
  ret i64 %last
}
