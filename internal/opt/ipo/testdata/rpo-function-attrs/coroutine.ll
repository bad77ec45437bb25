define internal void @keep_visit() {
  ret void
}

define internal void @keep_coroutine() presplitcoroutine {
  call void @keep_visit()
  ret void
}

; Some front ends leave the attribute for LLVM's first coroutine pass to add.
define internal void @keep_unmarked() {
  %way = call i8 @llvm.coro.suspend(token none, i1 false)
  ret void
}

declare i8 @llvm.coro.suspend(token, i1) nounwind

define void @main() norecurse {
  call void @keep_unmarked()
  call void @keep_coroutine()
  ret void
}
