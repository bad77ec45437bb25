@pair = internal unnamed_addr global <2 x i32> <i32 1, i32 undef>

define i32 @store_of_initial_value() local_unnamed_addr {
  store <2 x i32> <i32 1, i32 undef>, ptr @pair
  %x = load <2 x i32>, ptr @pair
  %first = extractelement <2 x i32> %x, i32 0
  ret i32 %first
}
