; It acquires when it fails, so other threads' writes to any memory may appear.
define void @change_failure_acquires(ptr %p) {
  %old = cmpxchg ptr %p, i32 0, i32 1 monotonic acquire
  ret void
}

declare i1 @poll() nounwind memory(read)

; What it waits on may be another thread, so it is not willreturn.
define void @change_may_wait() mustprogress {
entry:
  br label %loop
loop:
  %ready = call i1 @poll()
  br i1 %ready, label %done, label %loop
done:
  ret void
}

declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) nounwind memory(none)

; The result is based on the parameter, whatever the declaration says.
define ptr @change_handle_of(ptr %promise) {
  %handle = call ptr @llvm.coro.promise(ptr %promise, i32 8, i1 true)
  ret ptr %handle
}
