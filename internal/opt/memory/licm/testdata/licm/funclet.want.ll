; Function Attrs: nounwind willreturn memory(none)
declare i32 @pure(i32) #0

declare void @may_throw()

declare void @report(i32)

declare i32 @__CxxFrameHandler3(...)

define void @keep_call_out_of_funclet() personality ptr @__CxxFrameHandler3 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %x = call i32 @pure(i32 %i)
  invoke void @may_throw()
          to label %latch unwind label %clean

latch:                                            ; preds = %loop
  %next = add i32 %i, 1
  br label %loop

clean:                                            ; preds = %loop
  %last = phi i32 [ %x, %loop ]
  %pad = cleanuppad within none []
  call void @report(i32 %last) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
}

attributes #0 = { nounwind willreturn memory(none) }
