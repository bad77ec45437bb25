; Function Attrs: nounwind
declare void @quiet() #0

declare i32 @__C_specific_handler(...)

define void @keep_invoke_that_may_fault() personality ptr @__C_specific_handler {
entry:
  invoke void @quiet()
          to label %done unwind label %fault

fault:                                            ; preds = %entry
  %pad = cleanuppad within none []
  call void @quiet() [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller

done:                                             ; preds = %entry
  ret void
}

attributes #0 = { nounwind }
