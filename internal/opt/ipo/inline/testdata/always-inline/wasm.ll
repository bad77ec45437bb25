target triple = "wasm32-unknown-unknown"

declare i32 @__gxx_wasm_personality_v0(...)
declare void @risky(i32)

define internal void @rethrows() alwaysinline "target-features"="+exception-handling" personality ptr @__gxx_wasm_personality_v0 {
  invoke void @risky(i32 1) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch [ptr null]
  %exception = call ptr @llvm.wasm.get.exception(token %catch)
  call void @llvm.wasm.rethrow() [ "funclet"(token %catch) ]
  unreachable
done:
  ret void
}

define void @change_catch_in_a_cleanup() "target-features"="+exception-handling" personality ptr @__gxx_wasm_personality_v0 {
  invoke void @risky(i32 0) to label %done unwind label %cleanup
cleanup:
  %outer = cleanuppad within none []
  invoke void @rethrows() [ "funclet"(token %outer) ] to label %leave unwind label %terminate
leave:
  cleanupret from %outer unwind to caller
terminate:
  %pad = cleanuppad within %outer []
  call void @risky(i32 2) [ "funclet"(token %pad) ]
  unreachable
done:
  ret void
}

declare ptr @llvm.wasm.get.exception(token) nounwind
declare void @llvm.wasm.rethrow() noreturn
