target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-unknown"

declare i32 @__gxx_wasm_personality_v0(...)

declare void @risky(i32)

define void @change_catch_in_a_cleanup() #0 personality ptr @__gxx_wasm_personality_v0 {
  invoke void @risky(i32 0)
          to label %done1 unwind label %cleanup

cleanup:                                          ; preds = %0
  %outer = cleanuppad within none []
  invoke void @risky(i32 1) [ "funclet"(token %outer) ]
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %cleanup
  %switch = catchswitch within %outer [label %handler] unwind label %terminate

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null]
  %exception = call ptr @llvm.wasm.get.exception(token %catch)
  invoke void @llvm.wasm.rethrow() [ "funclet"(token %catch) ]
          to label %handler.cont unwind label %terminate

handler.cont:                                     ; preds = %handler
  unreachable

done:                                             ; preds = %cleanup
  br label %cleanup.exit

cleanup.exit:                                     ; preds = %done
  br label %leave

leave:                                            ; preds = %cleanup.exit
  cleanupret from %outer unwind to caller

terminate:                                        ; preds = %dispatch, %handler
  %pad = cleanuppad within %outer []
  call void @risky(i32 2) [ "funclet"(token %pad) ]
  unreachable

done1:                                            ; preds = %0
  ret void
}

; Function Attrs: nounwind
declare ptr @llvm.wasm.get.exception(token) #1

; Function Attrs: noreturn
declare void @llvm.wasm.rethrow() #2

attributes #0 = { "target-features"="+exception-handling" }
attributes #1 = { nounwind }
attributes #2 = { noreturn }
