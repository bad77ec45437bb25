target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

declare i32 @__CxxFrameHandler3(...)

declare i32 @__C_specific_handler(...)

declare void @risky(i32)

; Function Attrs: nounwind
declare void @safe(i32) #0

define void @change_in_a_catch(i32 %x) personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0)
          to label %done2 unwind label %dispatch

dispatch:                                         ; preds = %0
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %outer = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @risky(i32 1) [ "funclet"(token %outer) ]
  call void @safe(i32 2) [ "funclet"(token %outer) ]
  %y = call i32 @llvm.abs.i32(i32 %x, i1 false)
  callbr void asm sideeffect "", "!i"() #0
          to label %no [label %yes]

yes:                                              ; preds = %handler
  call void @safe(i32 9) [ "funclet"(token %outer) ]
  br label %no

no:                                               ; preds = %yes, %handler
  br label %handler.exit

handler.exit:                                     ; preds = %no
  invoke void @risky(i32 3) [ "funclet"(token %outer) ]
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %handler.exit
  %pad = cleanuppad within %outer []
  call void @risky(i32 4) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller

done:                                             ; preds = %handler.exit
  br label %handler.exit1

handler.exit1:                                    ; preds = %done
  invoke void @risky(i32 5) [ "funclet"(token %outer) ]
          to label %done1 unwind label %cleanup1

cleanup1:                                         ; preds = %handler.exit1
  %pad1 = cleanuppad within %outer []
  call void @risky(i32 6) [ "funclet"(token %pad1) ]
  cleanupret from %pad1 unwind label %dispatch1

dispatch1:                                        ; preds = %cleanup1
  %switch1 = catchswitch within %outer [label %handler1] unwind to caller

handler1:                                         ; preds = %dispatch1
  %catch = catchpad within %switch1 [ptr null, i32 64, ptr null]
  call void @risky(i32 7) [ "funclet"(token %catch) ]
  catchret from %catch to label %done1

done1:                                            ; preds = %handler.exit1, %handler1
  br label %handler.exit2

handler.exit2:                                    ; preds = %done1
  catchret from %outer to label %done2

done2:                                            ; preds = %handler.exit2, %0
  ret void
}

define void @change_unwinds_to_a_funclet(i32 %x) personality ptr @__CxxFrameHandler3 {
first:
  invoke void @risky(i32 1)
          to label %first.cont unwind label %last

first.cont:                                       ; preds = %first
  call void @safe(i32 2)
  %y = call i32 @llvm.abs.i32(i32 %x, i1 false)
  br label %second

second:                                           ; preds = %first.cont
  invoke void @risky(i32 3)
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %second
  %pad = cleanuppad within none []
  invoke void @risky(i32 4) [ "funclet"(token %pad) ]
          to label %cleanup.cont unwind label %last

cleanup.cont:                                     ; preds = %cleanup
  cleanupret from %pad unwind label %last

done:                                             ; preds = %second
  br label %second.exit

second.exit:                                      ; preds = %done
  br label %third

third:                                            ; preds = %second.exit
  invoke void @risky(i32 5)
          to label %done1 unwind label %cleanup1

cleanup1:                                         ; preds = %third
  %pad1 = cleanuppad within none []
  call void @risky(i32 6) [ "funclet"(token %pad1) ]
  cleanupret from %pad1 unwind label %dispatch

dispatch:                                         ; preds = %cleanup1
  %switch = catchswitch within none [label %handler] unwind label %last

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  invoke void @risky(i32 7) [ "funclet"(token %catch) ]
          to label %handler.cont unwind label %last

handler.cont:                                     ; preds = %handler
  catchret from %catch to label %done1

done1:                                            ; preds = %handler.cont, %third
  br label %third.exit

third.exit:                                       ; preds = %done1
  br label %done2

last:                                             ; preds = %first, %cleanup.cont, %cleanup, %dispatch, %handler
  %stage = phi i32 [ %y, %cleanup.cont ], [ 3, %dispatch ], [ 3, %handler ], [ %y, %cleanup ], [ 1, %first ]
  %outer = cleanuppad within none []
  call void @safe(i32 %stage) [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller

done2:                                            ; preds = %third.exit
  ret void
}

define void @change_in_a_funclet_that_unwinds_locally() personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0)
          to label %done2 unwind label %dispatch

dispatch:                                         ; preds = %0
  %switch = catchswitch within none [label %handler] unwind label %last

handler:                                          ; preds = %dispatch
  %outer = catchpad within %switch [ptr null, i32 64, ptr null]
  invoke void @risky(i32 3) [ "funclet"(token %outer) ]
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %handler
  %pad = cleanuppad within %outer []
  call void @risky(i32 4) [ "funclet"(token %pad) ]
  unreachable

done:                                             ; preds = %handler
  br label %handler.exit

handler.exit:                                     ; preds = %done
  invoke void @risky(i32 5) [ "funclet"(token %outer) ]
          to label %done1 unwind label %cleanup1

cleanup1:                                         ; preds = %handler.exit
  %pad1 = cleanuppad within %outer []
  call void @risky(i32 6) [ "funclet"(token %pad1) ]
  cleanupret from %pad1 unwind label %dispatch1

dispatch1:                                        ; preds = %cleanup1
  %switch1 = catchswitch within %outer [label %handler1] unwind label %last

handler1:                                         ; preds = %dispatch1
  %catch = catchpad within %switch1 [ptr null, i32 64, ptr null]
  invoke void @risky(i32 7) [ "funclet"(token %catch) ]
          to label %handler.cont unwind label %last

handler.cont:                                     ; preds = %handler1
  catchret from %catch to label %done1

done1:                                            ; preds = %handler.exit, %handler.cont
  br label %handler.exit1

handler.exit1:                                    ; preds = %done1
  br label %leave

leave:                                            ; preds = %handler.exit1
  catchret from %outer to label %done2

last:                                             ; preds = %dispatch1, %handler1, %dispatch
  %pad2 = cleanuppad within none []
  cleanupret from %pad2 unwind to caller

done2:                                            ; preds = %leave, %0
  ret void
}

define void @change_cleanup_in_a_cleanup() personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0)
          to label %done1 unwind label %cleanup

cleanup:                                          ; preds = %0
  %outer = cleanuppad within none []
  invoke void @risky(i32 3) [ "funclet"(token %outer) ]
          to label %done unwind label %cleanup1

cleanup1:                                         ; preds = %cleanup
  %pad = cleanuppad within %outer []
  call void @risky(i32 4) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller

done:                                             ; preds = %cleanup
  br label %cleanup.exit

cleanup.exit:                                     ; preds = %done
  cleanupret from %outer unwind to caller

done1:                                            ; preds = %0
  ret void
}

; Function Attrs: alwaysinline
define void @catcher() #1 personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 5)
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %0
  %pad = cleanuppad within none []
  call void @risky(i32 6) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind label %dispatch

dispatch:                                         ; preds = %cleanup
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @risky(i32 7) [ "funclet"(token %catch) ]
  catchret from %catch to label %done

done:                                             ; preds = %handler, %0
  br label %1

1:                                                ; preds = %done
  ret void
}

define void @keep_catch_in_a_cleanup() personality ptr @__CxxFrameHandler3 {
  invoke void @risky(i32 0)
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %0
  %outer = cleanuppad within none []
  call void @catcher() [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller

done:                                             ; preds = %0
  ret void
}

; Function Attrs: alwaysinline
define void @finally() #1 personality ptr @__C_specific_handler {
  invoke void @risky(i32 8)
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %0
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller

done:                                             ; preds = %0
  ret void
}

define void @keep_structured_pads_in_a_funclet() personality ptr @__C_specific_handler {
  invoke void @risky(i32 0)
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %0
  %outer = cleanuppad within none []
  call void @finally() [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller

done:                                             ; preds = %0
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #2

attributes #0 = { nounwind }
attributes #1 = { alwaysinline }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; warning: @keep_catch_in_a_cleanup: cannot inline @catcher into @keep_catch_in_a_cleanup as always_inline asks: @catcher catches exceptions, which the Microsoft C++ runtime does not allow in a clean-up
; warning: @keep_structured_pads_in_a_funclet: cannot inline @finally into @keep_structured_pads_in_a_funclet as always_inline asks: @finally has exception pads, which structured exception handling cannot nest in a handler
