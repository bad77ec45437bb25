; flags: -mtriple=x86_64-pc-linux-gnu -slp-threshold=-10

; %a is needed before the vector would be there. A second freeze could give another value, so the call has to wait.
define void @change_freeze_used_early(ptr %p, i64 %x, i64 %y) {
  %a = freeze i64 %x
  call void @use(i64 %a)
  %b = freeze i64 %y
  store i64 %a, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  store i64 %b, ptr %q
  ret void
}

declare void @use(i64)
