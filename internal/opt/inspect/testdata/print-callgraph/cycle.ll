declare void @take(ptr)

define void @keep_top() {
  call void @keep_even()
  call void @take(ptr @keep_odd)
  ret void
}

define void @keep_even() {
  call void @keep_odd()
  ret void
}

define void @keep_odd() {
  call void @keep_even()
  ret void
}
