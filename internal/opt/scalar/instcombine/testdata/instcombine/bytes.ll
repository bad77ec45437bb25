target datalayout = "e-p1:64:64-ni:1-n8:16:32:64"

define ptr @change_pointer_loaded(ptr %p) {
  %b = load <8 x i8>, ptr %p
  %n = bitcast <8 x i8> %b to i64
  %r = inttoptr i64 %n to ptr
  ret ptr %r
}

; The bytes hold an integer, which loading turns into a pointer as inttoptr does.
define i8 @change_pointer_loaded_from_an_integer(ptr %p, ptr %q) {
  %a = ptrtoint ptr %q to i64
  store i64 %a, ptr %p
  %b = load <8 x i8>, ptr %p
  %n = bitcast <8 x i8> %b to i64
  %s = inttoptr i64 %n to ptr
  %r = load i8, ptr %s
  ret i8 %r
}

define ptr addrspace(1) @change_non_integral_loaded_as_integer(ptr %p) {
  %b = load <8 x i8>, ptr %p
  %n = bitcast <8 x i8> %b to i64
  %r = inttoptr i64 %n to ptr addrspace(1)
  ret ptr addrspace(1) %r
}

define void @change_pointer_stored(ptr %p, ptr %q) {
  %n = ptrtoint ptr %q to i64
  %b = bitcast i64 %n to <8 x i8>
  store <8 x i8> %b, ptr %p
  ret void
}

define void @change_non_integral_stored_as_integer(ptr %p, ptr addrspace(1) %q) {
  %n = ptrtoint ptr addrspace(1) %q to i64
  %b = bitcast i64 %n to <8 x i8>
  store <8 x i8> %b, ptr %p
  ret void
}

; One poison byte would spoil all the lanes.
define <4 x i8> @keep_integer_seen_as_bytes(ptr %p) {
  %n = load i32, ptr %p
  %r = bitcast i32 %n to <4 x i8>
  ret <4 x i8> %r
}

define i32 @keep_volatile_bytes(ptr %p) {
  %b = load volatile <4 x i8>, ptr %p
  %r = bitcast <4 x i8> %b to i32
  ret i32 %r
}
