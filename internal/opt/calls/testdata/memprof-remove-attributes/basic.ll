declare ptr @allocate(i64)

define ptr @change() {
  %p = call ptr @allocate(i64 8) nounwind "memprof"="cold", !memprof !{!{!0, !"cold"}}, !callsite !0
  ret ptr %p
}

!0 = !{i64 1}
