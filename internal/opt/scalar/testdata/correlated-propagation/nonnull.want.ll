declare void @use(ptr)

define void @change_tested(ptr %p) {
  %missing = icmp eq ptr %p, null
  br i1 %missing, label %done, label %there

there:                                            ; preds = %0
  call void @use(ptr nonnull %p)
  br label %done

done:                                             ; preds = %there, %0
  ret void
}

define void @keep_after_the_join(ptr %p) {
  %missing = icmp eq ptr %p, null
  br i1 %missing, label %done, label %there

there:                                            ; preds = %0
  br label %done

done:                                             ; preds = %there, %0
  call void @use(ptr %p)
  ret void
}
