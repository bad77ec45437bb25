target triple = "x86_64-linux-gnu"

define void @change_both() "instrument-function-entry"="mcount" "instrument-function-exit"="__cyg_profile_func_exit" {
  ret void
}

define void @keep_for_later() "instrument-function-entry-inlined"="mcount" {
  ret void
}
