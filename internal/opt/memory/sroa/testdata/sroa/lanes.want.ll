define i8 @change_vectors_of_two_shapes(i1 %c, <2 x i32> %w, <8 x i8> %b) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  %0 = bitcast <2 x i32> %w to <8 x i8>
  br label %join

join:                                             ; preds = %then, %entry
  %a.0 = phi <8 x i8> [ %b, %entry ], [ %0, %then ]
  %e = extractelement <8 x i8> %a.0, i64 1
  ret i8 %e
}

define i8 @change_copied_bytes(i1 %c, <2 x i32> %w, ptr %p) {
entry:
  %0 = load <8 x i8>, ptr %p, align 1
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  %1 = bitcast <2 x i32> %w to <8 x i8>
  br label %join

join:                                             ; preds = %then, %entry
  %a.0 = phi <8 x i8> [ %0, %entry ], [ %1, %then ]
  %e = extractelement <8 x i8> %a.0, i64 1
  ret i8 %e
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
