target triple = "x86_64-pc-windows-msvc"

declare i32 @__CxxFrameHandler3(...)
declare i32 @__C_specific_handler(...)
declare void @work()
declare void @note(i32) nounwind
declare void @fill(ptr) nounwind

define void @change_empty_cleanup_goes() personality ptr @__CxxFrameHandler3 {
entry:
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @fill(ptr %slot)
  invoke void @work() to label %done unwind label %empty
empty:
  %pad = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr %slot)
  cleanupret from %pad unwind to caller
done:
  ret void
}

define void @change_catch_and_cleanup_unwind_to_caller() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %second unwind label %dispatch
second:
  invoke void @work() to label %done unwind label %cleanup
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %empty
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  invoke void @work() [ "funclet"(token %catch) ] to label %caught unwind label %empty
caught:
  catchret from %catch to label %done
cleanup:
  %busy = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %busy) ]
  cleanupret from %busy unwind label %empty
empty:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

define void @change_phis_pass_through() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %second unwind label %empty
second:
  invoke void @work() to label %third unwind label %empty
third:
  invoke void @work() to label %done unwind label %cleanup
empty:
  %early = phi i32 [ 1, %entry ], [ 2, %second ]
  %pad = cleanuppad within none []
  cleanupret from %pad unwind label %cleanup
cleanup:
  %step = phi i32 [ %early, %empty ], [ 3, %third ]
  %busy = cleanuppad within none []
  call void @note(i32 %step) [ "funclet"(token %busy) ]
  cleanupret from %busy unwind to caller
done:
  ret void
}

define void @keep_phi_that_a_handler_reads() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %second unwind label %empty
second:
  invoke void @work() to label %done unwind label %empty
empty:
  %step = phi i32 [ 1, %entry ], [ 2, %second ]
  %pad = cleanuppad within none []
  cleanupret from %pad unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @note(i32 %step) [ "funclet"(token %catch) ]
  catchret from %catch to label %done
done:
  ret void
}

define void @change_two_cleanups_become_one() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %done unwind label %inner
inner:
  %first = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %first) ]
  cleanupret from %first unwind label %outer
outer:
  %second = cleanuppad within none []
  call void @note(i32 2) [ "funclet"(token %second) ]
  cleanupret from %second unwind to caller
done:
  ret void
}

define void @keep_cleanup_with_another_way_in() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %next unwind label %outer
next:
  invoke void @work() to label %done unwind label %inner
inner:
  %first = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %first) ]
  cleanupret from %first unwind label %outer
outer:
  %second = cleanuppad within none []
  call void @note(i32 2) [ "funclet"(token %second) ]
  cleanupret from %second unwind to caller
done:
  ret void
}

define void @keep_cleanups_within_different_pads() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %done unwind label %around
around:
  %parent = cleanuppad within none []
  invoke void @work() [ "funclet"(token %parent) ] to label %never unwind label %inner
never:
  unreachable
inner:
  %first = cleanuppad within %parent []
  call void @note(i32 1) [ "funclet"(token %first) ]
  cleanupret from %first unwind label %outer
outer:
  %second = cleanuppad within none []
  call void @note(i32 2) [ "funclet"(token %second) ]
  cleanupret from %second unwind to caller
done:
  ret void
}

define void @change_undefined_cleanup_is_never_entered() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %second unwind label %undefined
second:
  invoke void @work() to label %third unwind label %dispatch
third:
  invoke void @work() to label %done unwind label %cleanup
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %undefined
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  catchret from %catch to label %done
cleanup:
  %busy = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %busy) ]
  cleanupret from %busy unwind label %undefined
undefined:
  %pad = cleanuppad within none []
  unreachable
done:
  ret void
}

define void @keep_cleanup_that_starts_a_lifetime() personality ptr @__CxxFrameHandler3 {
entry:
  %slot = alloca i32
  invoke void @work() to label %done unwind label %start
start:
  %pad = cleanuppad within none []
  call void @llvm.lifetime.start.p0(ptr %slot)
  cleanupret from %pad unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @fill(ptr %slot) [ "funclet"(token %catch) ]
  catchret from %catch to label %done
done:
  ret void
}

define void @keep_scopes_where_faults_are_caught() personality ptr @__C_specific_handler {
entry:
  invoke void @work() to label %next unwind label %empty
next:
  invoke void @work() to label %done unwind label %undefined
empty:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
undefined:
  %other = cleanuppad within none []
  unreachable
done:
  ret void
}
