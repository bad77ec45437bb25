declare void @llvm.coro.resume(ptr)

declare i32 @__gxx_personality_v0(...)

define void @resume(ptr %handle) {
  call void @llvm.coro.resume(ptr %handle)
  ret void
}

define i32 @change_still_catches(ptr %handle) personality ptr @__gxx_personality_v0 {
entry:
  invoke void @llvm.coro.resume(ptr %handle)
          to label %entry.cont unwind label %pad

entry.cont:                                       ; preds = %entry
  br label %done

done:                                             ; preds = %entry.cont
  ret i32 0

pad:                                              ; preds = %entry
  %e = landingpad { ptr, i32 }
          catch ptr null
  ret i32 1
}
