; The store is of the initial value, but does not count as idle, and the variable has no second value.
@pair = internal global <2 x i32> <i32 1, i32 undef>

define i32 @store_of_initial_value() {
  store <2 x i32> <i32 1, i32 undef>, ptr @pair
  %x = load <2 x i32>, ptr @pair
  %first = extractelement <2 x i32> %x, i32 0
  ret i32 %first
}
