; passes: ee-instrument<post-inline>
target triple = "x86_64-unknown-linux-gnu"

define void @change_inlined() "instrument-function-entry-inlined"="__cyg_profile_func_enter_bare" {
  ret void
}

define void @keep_unknown_hook() "instrument-function-entry-inlined"="trace" {
  ret void
}

define void @keep_naked() naked "instrument-function-entry-inlined"="mcount" {
  unreachable
}
