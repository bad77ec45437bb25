; passes: bpf-preserve-static-offset<allow-partial>,simplifycfg<sink-common-insts>,instcombine,bpf-preserve-static-offset

define i32 @change_arms(ptr %context, i1 %c, i64 %i) {
  %marked = call ptr @llvm.preserve.static.offset(ptr %context)
  br i1 %c, label %then, label %else
then:
  %p = getelementptr i8, ptr %marked, i64 4
  store i32 1, ptr %p
  br label %join
else:
  %q = getelementptr i8, ptr %marked, i64 8
  store i32 1, ptr %q
  br label %join
join:
  %inner = getelementptr i8, ptr %marked, i64 16
  %nested = call ptr @llvm.preserve.static.offset(ptr %inner)
  %x = load volatile i32, ptr %nested
  %variable = getelementptr i32, ptr %marked, i64 %i
  store i32 %x, ptr %variable
  ret i32 %x
}

declare ptr @llvm.preserve.static.offset(ptr readnone) nounwind speculatable willreturn memory(none)
