; A store of an aggregate makes its padding undef. A memmove would copy poison there.

define void @change_without_padding(ptr %to, ptr %from) {
  %x = load [4 x { i16, i16 }], ptr %from
  store [4 x { i16, i16 }] %x, ptr %to
  ret void
}

define void @keep_between_fields(ptr %to, ptr %from) {
  %x = load [4 x { i8, i32 }], ptr %from
  store [4 x { i8, i32 }] %x, ptr %to
  ret void
}

define void @keep_between_elements(ptr %to, ptr %from) {
  %x = load { [4 x i24] }, ptr %from
  store { [4 x i24] } %x, ptr %to
  ret void
}
