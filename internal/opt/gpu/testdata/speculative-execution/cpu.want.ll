define void @keep_on_a_cpu(i1 %c, i32 %x, i32 %y, ptr %p) {
entry:
  br i1 %c, label %then, label %end

then:                                             ; preds = %entry
  %t = add i32 %x, %y
  store i32 %t, ptr %p
  br label %end

end:                                              ; preds = %then, %entry
  ret void
}
