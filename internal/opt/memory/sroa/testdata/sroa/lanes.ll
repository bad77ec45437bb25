; The register has lanes of one byte, so that poison in one of %b's does not reach the next.
define i8 @change_vectors_of_two_shapes(i1 %c, <2 x i32> %w, <8 x i8> %b) {
entry:
  %a = alloca i64
  store <8 x i8> %b, ptr %a
  br i1 %c, label %then, label %join
then:
  store <2 x i32> %w, ptr %a
  br label %join
join:
  %r = load <8 x i8>, ptr %a
  %e = extractelement <8 x i8> %r, i64 1
  ret i8 %e
}

define i8 @change_copied_bytes(i1 %c, <2 x i32> %w, ptr %p) {
entry:
  %a = alloca i64
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 8, i1 false)
  br i1 %c, label %then, label %join
then:
  store <2 x i32> %w, ptr %a
  br label %join
join:
  %r = load <8 x i8>, ptr %a
  %e = extractelement <8 x i8> %r, i64 1
  ret i8 %e
}
