@slot = global ptr @keep_address_taken
@own = thread_local global i32 0
@shared = global i32 0

define internal i32 @change_all_calls_agree(i32 %x) {
  ret i32 1
}

define i32 @keep_visible_outside(i32 %x) {
  ret i32 %x
}

define internal i32 @keep_address_taken(i32 %x) {
  ret i32 %x
}

define internal float @keep_calls_differ(float %x) {
  ret float %x
}

; Function Attrs: noinline optnone
define internal i32 @keep_optnone(i32 %x) #0 {
  ret i32 %x
}

define internal void @keep_byval(ptr byval(i32) %p) {
  store i32 1, ptr %p
  ret void
}

define internal void @keep_thread_local(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define void @keep_caller() {
  %a = call i32 @change_all_calls_agree(i32 1)
  %b = call i32 @keep_visible_outside(i32 1)
  %c = call i32 @keep_address_taken(i32 1)
  %d = call float @keep_calls_differ(float 1.000000e+00)
  %e = call float @keep_calls_differ(float 2.000000e+00)
  %f = call i32 @keep_optnone(i32 1)
  call void @keep_byval(ptr byval(i32) @shared)
  call void @keep_thread_local(ptr @own)
  ret void
}

define i32 @exact() {
  ret i32 1
}

define weak i32 @replaceable() {
  ret i32 1
}

define linkonce_odr i32 @one_of_several() {
  ret i32 1
}

define i32 @change_result() {
  %x = call i32 @exact()
  ret i32 1
}

define i32 @keep_results_of_other_definitions() {
  %x = call i32 @replaceable()
  %y = call i32 @one_of_several()
  %sum = add i32 %x, %y
  ret i32 %sum
}

define i32 @keep_musttail() {
  %x = musttail call i32 @exact()
  ret i32 %x
}

attributes #0 = { noinline optnone }
