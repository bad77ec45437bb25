; Function Attrs: alwaysinline
define void @works() #0 {
  ret void
}

define void @keep_unknown_bundle() {
  call void @works() [ "mystery"(i32 1) ]
  ret void
}

attributes #0 = { alwaysinline }
; warning: @keep_unknown_bundle: cannot inline @works into @keep_unknown_bundle as always_inline asks: @works is called with a "mystery" bundle, which only a real call can carry
