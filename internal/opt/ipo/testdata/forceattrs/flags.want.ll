; Function Attrs: cold noinline
define void @one() #0 {
  ret void
}

define void @two() #1 {
  ret void
}

attributes #0 = { cold noinline "frame-pointer"="all" }
attributes #1 = { "frame-pointer"="all" }
; gyre: warning: cannot force "one:bogus": "bogus" is no function attribute without arguments; for a string, write bogus=
