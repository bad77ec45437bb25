@copy = available_externally constant i32 1

define available_externally void @body() {
  ret void
}

define linkonce_odr void @keep_odr() {
  ret void
}
