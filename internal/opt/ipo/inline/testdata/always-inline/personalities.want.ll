target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @__gcc_personality_v0(...)

declare i32 @__gxx_personality_v0(...)

declare i32 @rust_eh_personality(...)

declare void @risky()

; Function Attrs: alwaysinline
define void @no_pads() #0 personality ptr @rust_eh_personality {
  call void @risky()
  ret void
}

define void @change_caller_has_no_pads() personality ptr @__gxx_personality_v0 {
  invoke void @risky()
          to label %done unwind label %pad

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          catch ptr null
  resume { ptr, i32 } %exception

done:                                             ; preds = %0
  br label %1

1:                                                ; preds = %done
  ret void
}

; Function Attrs: alwaysinline
define void @c_cleanup() #0 personality ptr @__gcc_personality_v0 {
  invoke void @risky()
          to label %done unwind label %pad

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %exception

done:                                             ; preds = %0
  ret void
}

; Function Attrs: alwaysinline
define void @cxx_catch() #0 personality ptr @__gxx_personality_v0 {
  invoke void @risky()
          to label %done unwind label %pad

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          catch ptr null
  resume { ptr, i32 } %exception

done:                                             ; preds = %0
  ret void
}

define void @change_callee_has_no_pads() personality ptr @__gxx_personality_v0 {
  invoke void @risky()
          to label %1 unwind label %pad

1:                                                ; preds = %0
  br label %done

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %exception

done:                                             ; preds = %1
  ret void
}

define void @change_c_into_cxx() personality ptr @__gxx_personality_v0 {
  invoke void @risky()
          to label %done unwind label %pad

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  br label %pad.body

done:                                             ; preds = %0
  br label %1

1:                                                ; preds = %done
  br label %done1

pad1:                                             ; No predecessors!
  %exception1 = landingpad { ptr, i32 }
          catch ptr null
  br label %pad.body

pad.body:                                         ; preds = %pad, %pad1
  %exception.body = phi { ptr, i32 } [ %exception, %pad ], [ %exception1, %pad1 ]
  resume { ptr, i32 } %exception.body

done1:                                            ; preds = %1
  ret void
}

define void @change_cxx_into_c() personality ptr @__gxx_personality_v0 {
  invoke void @risky()
          to label %done unwind label %pad

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  br label %pad.body

done:                                             ; preds = %0
  br label %1

1:                                                ; preds = %done
  br label %done1

pad1:                                             ; No predecessors!
  %exception1 = landingpad { ptr, i32 }
          cleanup
  br label %pad.body

pad.body:                                         ; preds = %pad, %pad1
  %exception.body = phi { ptr, i32 } [ %exception, %pad ], [ %exception1, %pad1 ]
  resume { ptr, i32 } %exception.body

done1:                                            ; preds = %1
  ret void
}

define void @keep_cxx_out_of_rust() personality ptr @rust_eh_personality {
  invoke void @cxx_catch()
          to label %done unwind label %pad

pad:                                              ; preds = %0
  %exception = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %exception

done:                                             ; preds = %0
  ret void
}

attributes #0 = { alwaysinline }
; warning: @keep_cxx_out_of_rust: cannot inline @cxx_catch into @keep_cxx_out_of_rust as always_inline asks: @cxx_catch handles exceptions with another personality
