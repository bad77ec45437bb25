define void @change(i1 %stop, ptr %p) {
entry:
  br i1 %stop, label %out, label %entry.ph

entry.ph:                                         ; preds = %entry
  br label %loop

loop:                                             ; preds = %entry.ph, %body
  %i = phi i8 [ 0, %entry.ph ], [ %next, %body ]
  br label %body

body:                                             ; preds = %loop
  store i8 %i, ptr %p
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 9
  br i1 %more, label %loop, label %out.loopexit

out.loopexit:                                     ; preds = %body
  br label %out

out:                                              ; preds = %out.loopexit, %entry
  ret void
}
