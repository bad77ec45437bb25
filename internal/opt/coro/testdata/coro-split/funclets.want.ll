target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

define ptr @change_funclets() personality ptr @__CxxFrameHandler3 {
entry:
  %caught = alloca i32
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 20
  %2 = getelementptr inbounds i8, ptr %memory, i64 16
  store ptr @change_funclets.resume, ptr %memory, align 8
  store ptr @change_funclets.destroy, ptr %0, align 8
  invoke void @use(i32 0)
          to label %second unwind label %dispatch

second:                                           ; preds = %entry
  invoke void @use(i32 1)
          to label %final unwind label %dispatch

dispatch:                                         ; preds = %second, %entry
  %step = phi i32 [ 0, %entry ], [ 1, %second ]
  %switch = catchswitch within none [label %catch] unwind label %unwind

catch:                                            ; preds = %dispatch
  %pad = catchpad within %switch [ptr null, i32 0, ptr %caught]
  catchret from %pad to label %wait

wait:                                             ; preds = %catch
  store i32 %step, ptr %2, align 4
  store i8 0, ptr %1, align 1
  br label %end

final:                                            ; preds = %second
  store i8 2, ptr %1, align 1
  store ptr null, ptr %memory, align 8
  br label %end

unwind:                                           ; preds = %dispatch
  %leaving = cleanuppad within none []
  store i8 3, ptr %1, align 1
  br label %unwind.unwind

unwind.unwind:                                    ; preds = %unwind
  store ptr null, ptr %memory, align 8
  br label %unwind.unwind.ramp

unwind.unwind.ramp:                               ; preds = %unwind.unwind
  call void @free(ptr %memory) [ "funclet"(token %leaving) ]
  cleanupret from %leaving unwind to caller

end:                                              ; preds = %final, %wait
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

; Function Attrs: nounwind
declare void @free(ptr) #0

declare void @use(i32)

declare i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #1

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #0

define internal fastcc void @change_funclets.resume(ptr noundef nonnull align 8 %frame) personality ptr @__CxxFrameHandler3 {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  %1 = getelementptr inbounds i8, ptr %frame, i64 20
  %index = load i8, ptr %1, align 1
  switch i8 %index, label %again.resume [
    i8 0, label %wait.resume
  ]

wait.resume:                                      ; preds = %entry
  %step.reload = load i32, ptr %0, align 4
  br label %again

again:                                            ; preds = %wait.resume
  store i32 %step.reload, ptr %0, align 4
  store i8 1, ptr %1, align 1
  br label %end

again.resume:                                     ; preds = %entry
  %step.reload1 = load i32, ptr %0, align 4
  br label %report

report:                                           ; preds = %again.resume
  invoke void @use(i32 %step.reload1)
          to label %final unwind label %unwind

final:                                            ; preds = %report
  store i8 2, ptr %1, align 1
  store ptr null, ptr %frame, align 8
  br label %end

unwind:                                           ; preds = %report
  %leaving = cleanuppad within none []
  store i8 3, ptr %1, align 1
  br label %unwind.unwind

unwind.unwind:                                    ; preds = %unwind
  store ptr null, ptr %frame, align 8
  cleanupret from %leaving unwind to caller

end:                                              ; preds = %final, %again
  ret void
}

define internal fastcc void @change_funclets.destroy(ptr noundef nonnull align 8 %frame) personality ptr @__CxxFrameHandler3 {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 20
  %index = load i8, ptr %0, align 1
  switch i8 %index, label %unwind.destroy [
    i8 0, label %wait.destroy
    i8 1, label %again.destroy
    i8 2, label %final.destroy
  ]

wait.destroy:                                     ; preds = %entry
  br label %cleanup

again.destroy:                                    ; preds = %entry
  br label %cleanup

final.destroy:                                    ; preds = %entry
  br label %cleanup

unwind.destroy:                                   ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %unwind.destroy, %final.destroy, %again.destroy, %wait.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }
