declare void @llvm.coro.resume(ptr)
declare i32 @__gxx_personality_v0(...)

define void @resume(ptr %handle) {
  call void @llvm.coro.resume(ptr %handle)
  ret void
}

; What the coroutine throws must still be caught.
define i32 @change_still_catches(ptr %handle) personality ptr @__gxx_personality_v0 {
entry:
  invoke void @resume(ptr %handle) to label %done unwind label %pad
done:
  ret i32 0
pad:
  %e = landingpad { ptr, i32 } catch ptr null
  ret i32 1
}
