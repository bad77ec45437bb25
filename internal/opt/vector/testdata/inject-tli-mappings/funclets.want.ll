target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

declare void @step()

declare double @llvm.sin.f64(double)

declare i32 @__CxxFrameHandler3(...)

define void @keep_in_funclet(ptr %a) personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @step()
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %entry
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  br label %loop

loop:                                             ; preds = %loop, %handler
  %i = phi i64 [ 0, %handler ], [ %next, %loop ]
  %p = getelementptr double, ptr %a, i64 %i
  %x = load double, ptr %p
  %y = call double @llvm.sin.f64(double %x)
  store double %y, ptr %p
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 1024
  br i1 %more, label %loop, label %leave

leave:                                            ; preds = %loop
  catchret from %pad to label %done

done:                                             ; preds = %leave, %entry
  ret void
}
