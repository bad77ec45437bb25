target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_inlined() {
  call void @__cyg_profile_func_enter_bare()
  ret void
}

define void @keep_unknown_hook() #0 {
  ret void
}

; Function Attrs: naked
define void @keep_naked() #1 {
  unreachable
}

declare void @__cyg_profile_func_enter_bare()

attributes #0 = { "instrument-function-entry-inlined"="trace" }
attributes #1 = { naked "instrument-function-entry-inlined"="mcount" }
