declare ptr @allocate(i64)

define ptr @change() {
  %p = call ptr @allocate(i64 8) #0
  ret ptr %p
}

attributes #0 = { nounwind }
