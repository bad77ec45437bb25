@confined = internal global i32 0
@exposed = internal global i32 0
@address = global ptr @exposed

define void @write(ptr %p) {
  store i32 9, ptr %p
  ret void
}

define void @bump() {
  store i32 2, ptr @confined
  ret void
}

define i32 @change_confined(ptr %p) {
  store i32 1, ptr @confined
  store i32 2, ptr %p
  call void @write(ptr %p)
  ret i32 1
}

define i32 @keep_written_by_callee() {
  store i32 1, ptr @confined
  call void @bump()
  %r = load i32, ptr @confined
  ret i32 %r
}

define i32 @keep_exposed(ptr %p) {
  store i32 1, ptr @exposed
  store i32 2, ptr %p
  %r = load i32, ptr @exposed
  ret i32 %r
}
