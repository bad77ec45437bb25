; memcpy copies byte by byte, so the first lane arrives whole although the second is poison.
; Moving all eight bytes as one integer, with no freeze, makes the result poison.
; lacks: (?s)@first_lane.*bitcast <2 x i32> \S+ to i64
define void @copy(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 8, i1 false)
  ret void
}

define i32 @first_lane(ptr noalias %a, ptr noalias %b, i32 %x) {
  %half = insertelement <2 x i32> poison, i32 %x, i32 0
  store <2 x i32> %half, ptr %a
  call void @copy(ptr %b, ptr %a)
  %r = load i32, ptr %b
  ret i32 %r
}
