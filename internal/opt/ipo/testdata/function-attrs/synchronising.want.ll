; Function Attrs: mustprogress nofree norecurse nounwind willreturn
define void @change_failure_acquires(ptr captures(none) %p) #0 {
  %old = cmpxchg ptr %p, i32 0, i32 1 monotonic acquire
  ret void
}

; Function Attrs: nounwind memory(read)
declare i1 @poll() #1

; Function Attrs: mustprogress nofree nounwind memory(read)
define void @change_may_wait() #2 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %ready = call i1 @poll()
  br i1 %ready, label %done, label %loop

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr captures(none), i32, i1) #3

; Function Attrs: nofree nosync nounwind memory(none)
define ptr @change_handle_of(ptr readnone captures(ret: address, provenance) %promise) #4 {
  %handle = call ptr @llvm.coro.promise(ptr %promise, i32 8, i1 true)
  ret ptr %handle
}

attributes #0 = { mustprogress nofree norecurse nounwind willreturn }
attributes #1 = { nounwind memory(read) }
attributes #2 = { mustprogress nofree nounwind memory(read) }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nofree nosync nounwind memory(none) }
