source_filename = "f.c"

define i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}

define internal i32 @same(i32 %x) {
  ret i32 %x
}

define i32 @change_two_targets(i1 %c, i32 %x) {
  %p = select i1 %c, ptr @twice, ptr @same
  %r = call i32 %p(i32 %x), !prof !0
  ret i32 %r
}

define i32 @change_invoke(i1 %c, i32 %x) personality ptr @personality {
entry:
  %p = select i1 %c, ptr @twice, ptr @same
  %r = invoke i32 %p(i32 %x) to label %done unwind label %pad, !prof !0
pad:
  %before = phi i32 [ %x, %entry ]
  %caught = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  %result = phi i32 [ %r, %entry ], [ %before, %pad ]
  ret i32 %result
}

define i32 @keep_cold(ptr %p, i32 %x) {
  %r = call i32 %p(i32 %x), !prof !1
  ret i32 %r
}

define i64 @keep_other_type(ptr %p, i64 %x) {
  %r = call i64 %p(i64 %x), !prof !0
  ret i64 %r
}

define i32 @keep_convergent(ptr %p, i32 %x) {
  %r = call i32 %p(i32 %x) convergent, !prof !0
  ret i32 %r
}

define i32 @keep_musttail(ptr %p, i32 %x) {
  %r = musttail call i32 %p(ptr %p, i32 %x), !prof !2
  ret i32 %r
}

define i32 @keep_signed(ptr %p, i32 %x) {
  %r = call i32 %p(i32 %x) [ "ptrauth"(i32 0, i64 0) ], !prof !0
  ret i32 %r
}

declare i32 @personality(...)

!0 = !{!"VP", i32 0, i64 10000, i64 -4929062420463572052, i64 6000, i64 -7517735748492898116, i64 3000}
!1 = !{!"VP", i32 0, i64 100, i64 -4929062420463572052, i64 100}
!2 = !{!"VP", i32 0, i64 10000, i64 8534768453136333133, i64 10000}
