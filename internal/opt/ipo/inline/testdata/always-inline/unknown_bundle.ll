define void @works() alwaysinline {
  ret void
}

define void @keep_unknown_bundle() {
  call void @works() [ "mystery"(i32 1) ]
  ret void
}
