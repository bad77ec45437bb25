@copy = external constant i32

declare void @body()

define linkonce_odr void @keep_odr() {
  ret void
}
