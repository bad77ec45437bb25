define i32 @change_arms(ptr %context, i1 %c, i64 %i) {
  br i1 %c, label %then, label %else

then:                                             ; preds = %0
  call void (i32, ptr, i1, i8, i8, i8, i1, ...) @llvm.bpf.getelementptr.and.store.i32(i32 1, ptr elementtype(i8) %context, i1 false, i8 0, i8 1, i8 2, i1 false, i64 4) #2
  br label %join

else:                                             ; preds = %0
  call void (i32, ptr, i1, i8, i8, i8, i1, ...) @llvm.bpf.getelementptr.and.store.i32(i32 1, ptr elementtype(i8) %context, i1 false, i8 0, i8 1, i8 2, i1 false, i64 8) #2
  br label %join

join:                                             ; preds = %else, %then
  %x = call i32 (ptr, i1, i8, i8, i8, i1, ...) @llvm.bpf.getelementptr.and.load.i32(ptr elementtype(i8) %context, i1 true, i8 0, i8 1, i8 2, i1 false, i64 16) #3
  %variable = getelementptr i32, ptr %context, i64 %i
  store i32 %x, ptr %variable
  ret i32 %x
}

; Function Attrs: nounwind speculatable willreturn memory(none)
declare ptr @llvm.preserve.static.offset(ptr readnone) #0

; Function Attrs: nocallback nofree nounwind willreturn
declare i32 @llvm.bpf.getelementptr.and.load.i32(ptr, i1, i8, i8, i8, i1, ...) #1

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.bpf.getelementptr.and.store.i32(i32, ptr, i1, i8, i8, i8, i1, ...) #1

attributes #0 = { nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nofree nounwind willreturn }
attributes #2 = { nomerge memory(argmem: write) }
attributes #3 = { nomerge }
