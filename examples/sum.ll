define i32 @sum(i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %s = phi i32 [ 0, %entry ], [ %total, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %total = add i32 %s, %i
  %next = add nuw i32 %i, 1
  br label %test
exit:
  ret i32 %s
}
