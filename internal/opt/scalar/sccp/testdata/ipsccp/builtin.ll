@pool = global [8 x i8] zeroinitializer

define ptr @_Znwm(i64 %size) nobuiltin {
  ret ptr @pool
}

; With its result replaced, the call would look like an unused allocation.
define ptr @keep_new_expression() {
  %p = call ptr @_Znwm(i64 4) builtin
  ret ptr %p
}

define ptr @change_plain_call() {
  %p = call ptr @_Znwm(i64 4)
  ret ptr %p
}
