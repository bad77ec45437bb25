target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

; Function Attrs: nounwind willreturn memory(none)
declare i32 @pure(i32) #0

declare i1 @step()

declare void @use(i32)

declare i32 @__CxxFrameHandler3(...)

define void @keep_call_out_of_funclet(i1 %fatal) personality ptr @__CxxFrameHandler3 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = call i32 @pure(i32 %i)
  %more = invoke i1 @step()
          to label %latch unwind label %dispatch

dispatch:                                         ; preds = %loop
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  br i1 %fatal, label %report, label %retry

retry:                                            ; preds = %handler
  catchret from %pad to label %latch

latch:                                            ; preds = %retry, %loop
  %next = add i32 %i, 1
  br label %loop

report:                                           ; preds = %handler
  %last = phi i32 [ %v, %handler ]
  call void @use(i32 %last) [ "funclet"(token %pad) ]
  catchret from %pad to label %done

done:                                             ; preds = %report
  ret void
}

define i32 @change_call_past_handler() personality ptr @__CxxFrameHandler3 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = invoke i1 @step()
          to label %latch unwind label %dispatch

dispatch:                                         ; preds = %loop
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  catchret from %pad to label %latch

latch:                                            ; preds = %handler, %loop
  %next = add i32 %i, 1
  %again = call i1 @step()
  br i1 %again, label %loop, label %done

done:                                             ; preds = %latch
  %i.lcssa = phi i32 [ %i, %latch ]
  %v = call i32 @pure(i32 %i.lcssa)
  ret i32 %v
}

attributes #0 = { nounwind willreturn memory(none) }
