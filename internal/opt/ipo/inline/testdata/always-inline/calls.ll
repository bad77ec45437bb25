declare void @use(ptr)

define internal void @scratch(i8 %n) alwaysinline {
  %buffer = alloca i8, i8 %n
  call void @use(ptr %buffer)
  ret void
}

define void @change_even_optnone(i8 %n) noinline optnone {
  call void @scratch(i8 %n)
  ret void
}

define void @ordinary() {
  ret void
}

define void @keep_ordinary() {
  call void @ordinary()
  ret void
}
