define internal void @keep_visit() {
  ret void
}

; Function Attrs: presplitcoroutine
define internal void @keep_coroutine() #0 {
  call void @keep_visit()
  ret void
}

define internal void @keep_unmarked() {
  %way = call i8 @llvm.coro.suspend(token none, i1 false)
  ret void
}

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #1

; Function Attrs: norecurse
define void @main() #2 {
  call void @keep_unmarked()
  call void @keep_coroutine()
  ret void
}

attributes #0 = { presplitcoroutine }
attributes #1 = { nounwind }
attributes #2 = { norecurse }
