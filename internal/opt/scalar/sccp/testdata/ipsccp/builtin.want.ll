@pool = global [8 x i8] zeroinitializer

; Function Attrs: nobuiltin
define ptr @_Znwm(i64 %size) #0 {
  ret ptr @pool
}

define ptr @keep_new_expression() {
  %p = call ptr @_Znwm(i64 4) #1
  ret ptr %p
}

define ptr @change_plain_call() {
  %p = call ptr @_Znwm(i64 4)
  ret ptr @pool
}

attributes #0 = { nobuiltin }
attributes #1 = { builtin }
