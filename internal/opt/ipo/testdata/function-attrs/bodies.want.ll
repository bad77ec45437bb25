@global = global ptr null

; Function Attrs: nounwind
declare noalias ptr @malloc(i64) #0

declare i32 @personality(...)

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define i32 @get(ptr readonly captures(none) %p) #1 {
  %x = load i32, ptr %p
  ret i32 %x
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define noundef nonnull ptr @fill(ptr returned writeonly captures(ret: address, provenance) initializes((0, 4)) %p) #2 {
  store i32 0, ptr %p
  ret ptr %p
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, errnomem: none, target_mem0: none, target_mem1: none)
define void @publish(ptr writeonly %p) #3 {
  store ptr %p, ptr @global
  ret void
}

; Function Attrs: nounwind
define noalias ptr @fresh() #0 {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}

; Function Attrs: nofree nosync nounwind memory(argmem: read)
define i32 @even(ptr readonly captures(none) %p, i8 %n) #4 {
  %stop = icmp eq i8 %n, 0
  br i1 %stop, label %done, label %again

again:                                            ; preds = %0
  %r = call i32 @odd(ptr %p, i8 %n)
  ret i32 %r

done:                                             ; preds = %0
  %x = load i32, ptr %p
  ret i32 %x
}

; Function Attrs: nofree nosync nounwind memory(argmem: read)
define i32 @odd(ptr readonly captures(none) %p, i8 %n) #4 {
  %less = lshr i8 %n, 1
  %r = call i32 @even(ptr %p, i8 %less)
  ret i32 %r
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define i32 @change_invoke(ptr readonly captures(none) %p) #1 personality ptr @personality {
entry:
  %x = call i32 @get(ptr %p)
  br label %done

done:                                             ; preds = %entry
  ret i32 %x
}

define linkonce_odr i32 @keep_inexact(ptr %p) {
  ret i32 0
}

attributes #0 = { nounwind }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, errnomem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { nofree nosync nounwind memory(argmem: read) }
