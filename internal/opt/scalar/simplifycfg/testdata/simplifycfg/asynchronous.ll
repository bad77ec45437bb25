declare void @quiet() nounwind
declare i32 @__C_specific_handler(...)

define void @keep_invoke_that_may_fault() personality ptr @__C_specific_handler {
entry:
  invoke void @quiet() to label %done unwind label %fault
fault:
  %pad = cleanuppad within none []
  call void @quiet() [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
done:
  ret void
}
