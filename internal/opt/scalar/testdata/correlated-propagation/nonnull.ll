declare void @use(ptr)

define void @change_tested(ptr %p) {
  %missing = icmp eq ptr %p, null
  br i1 %missing, label %done, label %there
there:
  call void @use(ptr %p)
  br label %done
done:
  ret void
}

define void @keep_after_the_join(ptr %p) {
  %missing = icmp eq ptr %p, null
  br i1 %missing, label %done, label %there
there:
  br label %done
done:
  call void @use(ptr %p)
  ret void
}
