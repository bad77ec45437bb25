; Function Attrs: nobuiltin
define void @_ZdlPv(ptr %p) #0 {
  ret void
}

define i64 @strlen(ptr %s) {
  ret i64 0
}

define i64 @keep_arguments(ptr %p) {
  %n = call i64 @strlen(ptr %p)
  call void @_ZdlPv(ptr %p) #1
  ret i64 %n
}

attributes #0 = { nobuiltin }
attributes #1 = { builtin }
