define void @keep_and_warn_once() {
  ret void
}
; gyre: warning: ipsccp does not implement <func-spec>, and runs without it
