; passes: sroa<preserve-cfg>

define i32 @keep_select_of_unknown(i1 %c, i32 %a, ptr %other) {
  %x = alloca i32
  store i32 %a, ptr %x
  %p = select i1 %c, ptr %x, ptr %other
  %r = load i32, ptr %p
  ret i32 %r
}
