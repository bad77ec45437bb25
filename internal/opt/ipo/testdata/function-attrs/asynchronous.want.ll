; Function Attrs: mustprogress nofree norecurse nosync willreturn memory(argmem: read)
define i32 @change_all_but_nounwind(ptr readonly captures(none) %p) #0 {
  %x = load i32, ptr %p
  ret i32 %x
}

attributes #0 = { mustprogress nofree norecurse nosync willreturn memory(argmem: read) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"eh-asynch", i32 1}
