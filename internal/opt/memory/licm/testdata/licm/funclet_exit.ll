target triple = "x86_64-pc-windows-msvc"

declare i32 @pure(i32) nounwind willreturn memory(none)
declare i1 @step()
declare void @use(i32)
declare i32 @__CxxFrameHandler3(...)

; The exit is no pad, but lies within the handler.
define void @keep_call_out_of_funclet(i1 %fatal) personality ptr @__CxxFrameHandler3 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = call i32 @pure(i32 %i)
  %more = invoke i1 @step() to label %latch unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  br i1 %fatal, label %report, label %retry
retry:
  catchret from %pad to label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
report:
  %last = phi i32 [ %v, %handler ]
  call void @use(i32 %last) [ "funclet"(token %pad) ]
  catchret from %pad to label %done
done:
  ret void
}

define i32 @change_call_past_handler() personality ptr @__CxxFrameHandler3 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v = call i32 @pure(i32 %i)
  %more = invoke i1 @step() to label %latch unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  catchret from %pad to label %latch
latch:
  %next = add i32 %i, 1
  %again = call i1 @step()
  br i1 %again, label %loop, label %done
done:
  %last = phi i32 [ %v, %latch ]
  ret i32 %last
}
