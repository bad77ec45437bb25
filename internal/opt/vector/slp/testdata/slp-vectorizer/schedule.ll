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

; The load of the offsets waits for the vector that holds its address.
define void @change_address_in_a_lane(ptr noalias %out, ptr noalias %a) {
  %p = load ptr, ptr %a
  %x = load i64, ptr %p
  %p.1 = getelementptr inbounds i64, ptr %p, i64 1
  %y = load i64, ptr %p.1
  %a.1 = getelementptr inbounds i64, ptr %a, i64 1
  %q = load ptr, ptr %a.1
  %from = ptrtoint ptr %p to i64
  %to = ptrtoint ptr %q to i64
  %u = sub i64 %x, %from
  %v = sub i64 %y, %to
  store i64 %u, ptr %out
  %out.1 = getelementptr inbounds i64, ptr %out, i64 1
  store i64 %v, ptr %out.1
  ret void
}

; The last lane does not exist yet where the sums are made, so it cannot pass through them.
define void @change_lane_of_a_later_block(ptr noalias %out, ptr noalias %a) {
entry:
  %a0 = load i32, ptr %a
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  %a1 = load i32, ptr %a.1
  %a.2 = getelementptr inbounds i32, ptr %a, i64 2
  %a2 = load i32, ptr %a.2
  %x = add i32 %a0, 1
  %y = add i32 %a1, 2
  %z = add i32 %a2, 3
  br label %later
later:
  %a.3 = getelementptr inbounds i32, ptr %a, i64 3
  %w = load i32, ptr %a.3
  store i32 %x, ptr %out
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %y, ptr %out.1
  %out.2 = getelementptr inbounds i32, ptr %out, i64 2
  store i32 %z, ptr %out.2
  %out.3 = getelementptr inbounds i32, ptr %out, i64 3
  store i32 %w, ptr %out.3
  ret void
}

declare i32 @may_throw()
declare i32 @personality(...)

; The invoke ends the block, so no vector addition can follow it there.
define void @change_but_not_past_an_invoke(ptr %out, i32 %x) personality ptr @personality {
  %sum = add i32 %x, 5
  %result = invoke i32 @may_throw() to label %next unwind label %pad
next:
  store i32 %sum, ptr %out
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 %result, ptr %out1
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
}

; %v waits for the vector of %m0 and %m1, so the sums that take lanes of it do too.
define void @change_source_that_waits(ptr noalias %out, ptr noalias %a, <2 x i32> %w) {
  %a0 = load i32, ptr %a
  %p1 = getelementptr i32, ptr %a, i64 1
  %a1 = load i32, ptr %p1
  %m0 = sub i32 3, %a0
  %v = insertelement <2 x i32> %w, i32 %m0, i64 0
  %v0 = extractelement <2 x i32> %v, i64 0
  %v1 = extractelement <2 x i32> %v, i64 1
  %s0 = add i32 %v1, 1
  %s1 = add i32 %v0, 2
  %m1 = sub i32 5, %a1
  %x0 = sub i32 %s0, %m0
  %x1 = sub i32 %s1, %m1
  store i32 %x0, ptr %out
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 %x1, ptr %out1
  ret void
}
