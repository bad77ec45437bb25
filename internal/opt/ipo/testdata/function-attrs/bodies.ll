@global = global ptr null
declare noalias ptr @malloc(i64) nounwind
declare i32 @personality(...)

define i32 @get(ptr %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

define ptr @fill(ptr %p) {
  store i32 0, ptr %p
  ret ptr %p
}

define void @publish(ptr %p) {
  store ptr %p, ptr @global
  ret void
}

define ptr @fresh() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}

define i32 @even(ptr %p, i8 %n) {
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %again
again:
  %r = call i32 @odd(ptr %p, i8 %n)
  ret i32 %r
done:
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @odd(ptr %p, i8 %n) {
  %less = lshr i8 %n, 1
  %r = call i32 @even(ptr %p, i8 %less)
  ret i32 %r
}

define i32 @change_invoke(ptr %p) personality ptr @personality {
entry:
  %x = invoke i32 @get(ptr %p) to label %done unwind label %pad
done:
  ret i32 %x
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}

; Another module's copy may be the one that runs.
define linkonce_odr i32 @keep_inexact(ptr %p) {
  ret i32 0
}
