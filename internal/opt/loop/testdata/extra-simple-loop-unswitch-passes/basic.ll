define void @change(i1 %stop, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  br i1 %stop, label %out, label %body
body:
  store i8 %i, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 9
  br i1 %more, label %loop, label %out
out:
  ret void
}
