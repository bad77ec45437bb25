; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @plain(ptr writeonly captures(none) initializes((0, 4), (8, 12)) %p) #0 {
  store i32 1, ptr %p
  %q = getelementptr i8, ptr %p, i64 8
  call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 4, i1 false)
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @atomic_first(ptr writeonly captures(none) %p) #0 {
  store atomic i32 1, ptr %p unordered, align 4
  store i32 2, ptr %p
  ret void
}

; Function Attrs: nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define void @volatile_first(ptr %p) #1 {
  store volatile i32 1, ptr %p
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define i32 @read_first(ptr captures(none) %p) #2 {
  %old = load i32, ptr %p
  store i32 1, ptr %p
  ret i32 %old
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @only_sometimes(ptr writeonly captures(none) %p, i1 %c) #0 {
entry:
  br i1 %c, label %then, label %exit

then:                                             ; preds = %entry
  store i32 1, ptr %p
  br label %exit

exit:                                             ; preds = %then, %entry
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #1 = { nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
