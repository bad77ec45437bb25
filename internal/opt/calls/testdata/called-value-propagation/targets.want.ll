@handler = internal global ptr @a

define void @set() {
  store ptr @b, ptr @handler
  ret void
}

define void @change_variable() {
  %f = load ptr, ptr @handler
  call void %f(), !callees !0
  ret void
}

define void @keep_parameter(ptr %g, i1 %c) {
  %f = select i1 %c, ptr @a, ptr %g
  call void %f()
  ret void
}

declare void @a()

declare void @b()

!0 = !{ptr @a, ptr @b}
