; passes: ipsccp<func-spec>,ipsccp<func-spec>,simplifycfg<no-hoist-loads-stores-with-cond-faulting>

define void @keep_and_warn_once() {
  ret void
}
