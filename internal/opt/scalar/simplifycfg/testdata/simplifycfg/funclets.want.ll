target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

declare i32 @__CxxFrameHandler3(...)

declare i32 @__C_specific_handler(...)

declare void @work()

; Function Attrs: nounwind
declare void @note(i32) #0

; Function Attrs: nounwind
declare void @fill(ptr) #0

define void @change_empty_cleanup_goes() personality ptr @__CxxFrameHandler3 {
entry:
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @fill(ptr %slot)
  call void @work()
  ret void
}

define void @change_catch_and_cleanup_unwind_to_caller() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %second unwind label %dispatch

second:                                           ; preds = %entry
  invoke void @work()
          to label %done unwind label %cleanup

dispatch:                                         ; preds = %entry
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @work() [ "funclet"(token %catch) ]
  catchret from %catch to label %done

cleanup:                                          ; preds = %second
  %busy = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %busy) ]
  cleanupret from %busy unwind to caller

done:                                             ; preds = %handler, %second
  ret void
}

define void @change_phis_pass_through() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %second unwind label %cleanup

second:                                           ; preds = %entry
  invoke void @work()
          to label %third unwind label %cleanup

third:                                            ; preds = %second
  invoke void @work()
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %second, %entry, %third
  %step = phi i32 [ 2, %second ], [ 3, %third ], [ 1, %entry ]
  %busy = cleanuppad within none []
  call void @note(i32 %step) [ "funclet"(token %busy) ]
  cleanupret from %busy unwind to caller

done:                                             ; preds = %third
  ret void
}

define void @keep_phi_that_a_handler_reads() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %second unwind label %empty

second:                                           ; preds = %entry
  invoke void @work()
          to label %done unwind label %empty

empty:                                            ; preds = %second, %entry
  %step = phi i32 [ 1, %entry ], [ 2, %second ]
  %pad = cleanuppad within none []
  cleanupret from %pad unwind label %dispatch

dispatch:                                         ; preds = %empty
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @note(i32 %step) [ "funclet"(token %catch) ]
  catchret from %catch to label %done

done:                                             ; preds = %handler, %second
  ret void
}

define void @change_two_cleanups_become_one() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %done unwind label %inner

inner:                                            ; preds = %entry
  %first = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %first) ]
  call void @note(i32 2) [ "funclet"(token %first) ]
  cleanupret from %first unwind to caller

done:                                             ; preds = %entry
  ret void
}

define void @keep_cleanup_with_another_way_in() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %next unwind label %outer

next:                                             ; preds = %entry
  invoke void @work()
          to label %done unwind label %inner

inner:                                            ; preds = %next
  %first = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %first) ]
  cleanupret from %first unwind label %outer

outer:                                            ; preds = %inner, %entry
  %second = cleanuppad within none []
  call void @note(i32 2) [ "funclet"(token %second) ]
  cleanupret from %second unwind to caller

done:                                             ; preds = %next
  ret void
}

define void @keep_cleanups_within_different_pads() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %done unwind label %around

around:                                           ; preds = %entry
  %parent = cleanuppad within none []
  invoke void @work() [ "funclet"(token %parent) ]
          to label %never unwind label %inner

never:                                            ; preds = %around
  unreachable

inner:                                            ; preds = %around
  %first = cleanuppad within %parent []
  call void @note(i32 1) [ "funclet"(token %first) ]
  cleanupret from %first unwind label %outer

outer:                                            ; preds = %inner
  %second = cleanuppad within none []
  call void @note(i32 2) [ "funclet"(token %second) ]
  cleanupret from %second unwind to caller

done:                                             ; preds = %entry
  ret void
}

define void @change_undefined_cleanup_is_never_entered() personality ptr @__CxxFrameHandler3 {
entry:
  call void @work() #0
  invoke void @work()
          to label %third unwind label %dispatch

third:                                            ; preds = %entry
  invoke void @work()
          to label %done unwind label %cleanup

dispatch:                                         ; preds = %entry
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  catchret from %catch to label %done

cleanup:                                          ; preds = %third
  %busy = cleanuppad within none []
  call void @note(i32 1) [ "funclet"(token %busy) ]
  unreachable

done:                                             ; preds = %handler, %third
  ret void
}

define void @keep_cleanup_that_starts_a_lifetime() personality ptr @__CxxFrameHandler3 {
entry:
  %slot = alloca i32
  invoke void @work()
          to label %done unwind label %start

start:                                            ; preds = %entry
  %pad = cleanuppad within none []
  call void @llvm.lifetime.start.p0(ptr %slot)
  cleanupret from %pad unwind label %dispatch

dispatch:                                         ; preds = %start
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @fill(ptr %slot) [ "funclet"(token %catch) ]
  catchret from %catch to label %done

done:                                             ; preds = %handler, %entry
  ret void
}

define void @keep_scopes_where_faults_are_caught() personality ptr @__C_specific_handler {
entry:
  invoke void @work()
          to label %next unwind label %empty

next:                                             ; preds = %entry
  invoke void @work()
          to label %done unwind label %undefined

empty:                                            ; preds = %entry
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller

undefined:                                        ; preds = %next
  %other = cleanuppad within none []
  unreachable

done:                                             ; preds = %next
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
