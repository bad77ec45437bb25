target triple = "x86_64-pc-windows-msvc"

declare i32 @__CxxFrameHandler3(...)
declare i32 @__C_specific_handler(...)
declare void @risky(i32)
declare void @safe(i32) nounwind

define internal i32 @plain(i32 %x) alwaysinline {
  call void @risky(i32 1)
  call void @safe(i32 2)
  %y = call i32 @llvm.abs.i32(i32 %x, i1 false)
  ret i32 %y
}

define internal void @cleans() alwaysinline personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 3) to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  call void @risky(i32 4) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
done:
  ret void
}

; The inner clean-up unwinds to the dispatch, so the call in it must stay a call.
define internal void @catches() alwaysinline personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 5) to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  call void @risky(i32 6) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @risky(i32 7) [ "funclet"(token %catch) ]
  catchret from %catch to label %done
done:
  ret void
}

define internal void @jumps() alwaysinline {
  callbr void asm sideeffect "", "!i"() nounwind to label %no [label %yes]
yes:
  call void @safe(i32 9)
  br label %no
no:
  ret void
}

define void @change_in_a_catch(i32 %x) personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %outer = catchpad within %switch [ptr null, i32 64, ptr null]
  %y = call i32 @plain(i32 %x) [ "funclet"(token %outer) ]
  call void @jumps() [ "funclet"(token %outer) ]
  call void @cleans() [ "funclet"(token %outer) ]
  call void @catches() [ "funclet"(token %outer) ]
  catchret from %outer to label %done
done:
  ret void
}

define void @change_unwinds_to_a_funclet(i32 %x) personality ptr @__CxxFrameHandler3 {
first:
  %y = invoke i32 @plain(i32 %x) to label %second unwind label %last
second:
  invoke void @cleans() to label %third unwind label %last
third:
  invoke void @catches() to label %done unwind label %last
last:
  %stage = phi i32 [ 1, %first ], [ %y, %second ], [ 3, %third ]
  %outer = cleanuppad within none []
  call void @safe(i32 %stage) [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller
done:
  ret void
}

; The handler unwinds to %last, so the inlined clean-up cannot unwind to the caller.
define void @change_in_a_funclet_that_unwinds_locally() personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %last
handler:
  %outer = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @cleans() [ "funclet"(token %outer) ]
  invoke void @catches() [ "funclet"(token %outer) ] to label %leave unwind label %last
leave:
  catchret from %outer to label %done
last:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

define void @change_cleanup_in_a_cleanup() personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0) to label %done unwind label %cleanup
cleanup:
  %outer = cleanuppad within none []
  call void @cleans() [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller
done:
  ret void
}

define void @catcher() alwaysinline personality ptr @__CxxFrameHandler3 {
  call void @catches()
  ret void
}

define void @keep_catch_in_a_cleanup() personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0) to label %done unwind label %cleanup
cleanup:
  %outer = cleanuppad within none []
  call void @catcher() [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller
done:
  ret void
}

define void @finally() alwaysinline personality ptr @__C_specific_handler {
  invoke void @risky(i32 8) to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

define void @keep_structured_pads_in_a_funclet() personality ptr @__C_specific_handler {
  invoke void @risky(i32 0) to label %done unwind label %cleanup
cleanup:
  %outer = cleanuppad within none []
  call void @finally() [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller
done:
  ret void
}
