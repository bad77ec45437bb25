; These calls mean what the library says, though the bodies ignore their parameters.
define void @_ZdlPv(ptr %p) nobuiltin {
  ret void
}

define i64 @strlen(ptr %s) {
  ret i64 0
}

define i64 @keep_arguments(ptr %p) {
  %n = call i64 @strlen(ptr %p)
  call void @_ZdlPv(ptr %p) builtin
  ret i64 %n
}
