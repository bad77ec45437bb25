; Function Attrs: nounwind
declare void @may_jump() #0

; Function Attrs: nounwind willreturn
declare void @comes_back() #1

define void @keep_store_before_longjmp(ptr noalias %p) {
  store i32 1, ptr %p
  call void @may_jump()
  store i32 2, ptr %p
  ret void
}

define void @change_no_way_out(ptr noalias %p) {
  store i32 2, ptr %p
  call void @comes_back()
  ret void
}

define void @keep_clearing_of_padding(ptr %p) {
  store { i8, i32 } zeroinitializer, ptr %p
  %padding = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %padding
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { nounwind willreturn }
