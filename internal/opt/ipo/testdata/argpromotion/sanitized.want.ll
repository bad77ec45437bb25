; Function Attrs: sanitize_thread
define internal i32 @keep_conditional_load(i1 %c, ptr dereferenceable(4) %p) #0 {
entry:
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  %x = load i32, ptr %p
  ret i32 %x

else:                                             ; preds = %entry
  ret i32 0
}

; Function Attrs: sanitize_thread
define i32 @keep_caller(i1 %c, ptr dereferenceable(4) %p) #0 {
  %x = call i32 @keep_conditional_load(i1 %c, ptr %p)
  ret i32 %x
}

attributes #0 = { sanitize_thread }
