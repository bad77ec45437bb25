declare void @may_jump() nounwind
declare void @comes_back() nounwind willreturn

; The caller's setjmp may see the first value.
define void @keep_store_before_longjmp(ptr noalias %p) {
  store i32 1, ptr %p
  call void @may_jump()
  store i32 2, ptr %p
  ret void
}

define void @change_no_way_out(ptr noalias %p) {
  store i32 1, ptr %p
  call void @comes_back()
  store i32 2, ptr %p
  ret void
}

; The first store does not write the padding.
define void @keep_clearing_of_padding(ptr %p) {
  store { i8, i32 } zeroinitializer, ptr %p
  %padding = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %padding
  ret void
}
