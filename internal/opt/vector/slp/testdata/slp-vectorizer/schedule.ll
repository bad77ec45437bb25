; flags: -mtriple=x86_64-linux-gnu -slp-threshold=-100

declare void @may_exit(i32) memory(none)

; The store of the first lane waits for the vector.
define void @change_early_user(ptr noalias %out, ptr noalias %a, ptr noalias %b) {
  %a0 = load i32, ptr %a
  %x = xor i32 %a0, 5
  store i32 %x, ptr %b
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  %a1 = load i32, ptr %a.1
  %y = xor i32 %a1, 6
  store i32 %x, ptr %out
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %y, ptr %out.1
  ret void
}

; The second lane is computed from the first, so the sums stay scalar.
define void @change_but_not_a_chain(ptr %out, i32 %p, i32 %q) {
  %x = add i32 %p, %q
  %h = lshr i32 %x, 1
  %y = add i32 %h, %q
  store i32 %x, ptr %out
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %y, ptr %out.1
  ret void
}

; The call needs the first quotient, and must come before the second.
define void @change_but_not_the_divisions(ptr %out, i32 %a0, i32 %a1, i32 %b0, i32 %b1) {
  %x = udiv i32 %a0, %b0
  call void @may_exit(i32 %x)
  %y = udiv i32 %a1, %b1
  store i32 %x, ptr %out
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %y, ptr %out.1
  ret void
}

define void @keep_store_before_an_exit(ptr noalias %out, i32 %x, i32 %y) {
  store i32 %x, ptr %out
  call void @may_exit(i32 0)
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %y, ptr %out.1
  ret void
}
