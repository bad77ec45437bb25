; flags: -force-attribute=one:noinline -force-attribute=frame-pointer=all -force-remove-attribute=two:cold -force-attribute=one:bogus

define void @one() alwaysinline cold {
  ret void
}

define void @two() cold {
  ret void
}
