declare void @effect(ptr)

define linkonce_odr void @layer(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: minsize
define void @change_only_call_of_a_template(ptr %p) #0 {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

define linkonce_odr void @large(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: minsize
define void @keep_large_template_that_other_modules_may_share(ptr %p) #0 {
  call void @large(ptr %p)
  ret void
}

define void @exported(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: minsize
define void @keep_callee_stays_anyway(ptr %p) #0 {
  call void @exported(ptr %p)
  ret void
}

define available_externally void @elsewhere(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: minsize
define void @keep_callee_takes_no_room(ptr %p) #0 {
  call void @elsewhere(ptr %p)
  ret void
}

define internal void @pair(ptr %p) {
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: minsize
define void @change_two_calls(ptr %p) #0 {
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  call void @effect(ptr %p)
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  call void @effect(ptr %p)
  ret void
}

define internal void @often(ptr %p) {
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  store volatile i8 0, ptr %p
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: minsize
define void @keep_five_calls(ptr %p) #0 {
  call void @often(ptr %p)
  call void @often(ptr %p)
  call void @often(ptr %p)
  call void @often(ptr %p)
  call void @often(ptr %p)
  ret void
}

attributes #0 = { minsize }
