define i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}

define internal i32 @same(i32 %x) {
  ret i32 %x
}

define i32 @change_two_targets(i1 %c, i32 %x) {
  %p = select i1 %c, ptr @twice, ptr @same
  %1 = icmp eq ptr %p, @twice
  br i1 %1, label %2, label %3, !prof !0

2:                                                ; preds = %0
  %r = call i32 @twice(i32 %x)
  br label %7

3:                                                ; preds = %0
  %4 = icmp eq ptr %p, @same
  br i1 %4, label %5, label %6, !prof !1

5:                                                ; preds = %3
  %r1 = call i32 @same(i32 %x)
  br label %7

6:                                                ; preds = %3
  %r2 = call i32 %p(i32 %x)
  br label %7

7:                                                ; preds = %5, %6, %2
  %8 = phi i32 [ %r, %2 ], [ %r1, %5 ], [ %r2, %6 ]
  ret i32 %8
}

define i32 @change_invoke(i1 %c, i32 %x) personality ptr @personality {
entry:
  %p = select i1 %c, ptr @twice, ptr @same
  %0 = icmp eq ptr %p, @twice
  br i1 %0, label %entry.direct, label %entry.indirect, !prof !0

entry.direct:                                     ; preds = %entry
  %r = invoke i32 @twice(i32 %x)
          to label %done.edge unwind label %pad

entry.indirect:                                   ; preds = %entry
  %1 = icmp eq ptr %p, @same
  br i1 %1, label %entry.indirect.direct, label %entry.indirect.indirect, !prof !1

entry.indirect.direct:                            ; preds = %entry.indirect
  %r1 = invoke i32 @same(i32 %x)
          to label %done.edge unwind label %pad

entry.indirect.indirect:                          ; preds = %entry.indirect
  %r2 = invoke i32 %p(i32 %x)
          to label %done.edge unwind label %pad

done.edge:                                        ; preds = %entry.indirect.direct, %entry.indirect.indirect, %entry.direct
  %2 = phi i32 [ %r, %entry.direct ], [ %r1, %entry.indirect.direct ], [ %r2, %entry.indirect.indirect ]
  br label %done

pad:                                              ; preds = %entry.indirect.direct, %entry.indirect.indirect, %entry.direct
  %before = phi i32 [ %x, %entry.indirect.indirect ], [ %x, %entry.direct ], [ %x, %entry.indirect.direct ]
  %caught = landingpad { ptr, i32 }
          catch ptr null
  br label %done

done:                                             ; preds = %done.edge, %pad
  %result = phi i32 [ %before, %pad ], [ %2, %done.edge ]
  ret i32 %result
}

define i32 @keep_cold(ptr %p, i32 %x) {
  %r = call i32 %p(i32 %x), !prof !2
  ret i32 %r
}

define i64 @keep_other_type(ptr %p, i64 %x) {
  %r = call i64 %p(i64 %x), !prof !3
  ret i64 %r
}

define i32 @keep_convergent(ptr %p, i32 %x) {
  %r = call i32 %p(i32 %x) #0, !prof !3
  ret i32 %r
}

define i32 @keep_musttail(ptr %p, i32 %x) {
  %r = musttail call i32 %p(ptr %p, i32 %x), !prof !4
  ret i32 %r
}

define i32 @keep_signed(ptr %p, i32 %x) {
  %r = call i32 %p(i32 %x) [ "ptrauth"(i32 0, i64 0) ], !prof !3
  ret i32 %r
}

declare i32 @personality(...)

attributes #0 = { convergent }

!0 = !{!"branch_weights", i32 6000, i32 4000}
!1 = !{!"branch_weights", i32 3000, i32 1000}
!2 = !{!"VP", i32 0, i64 100, i64 -4929062420463572052, i64 100}
!3 = !{!"VP", i32 0, i64 10000, i64 -4929062420463572052, i64 6000, i64 -7517735748492898116, i64 3000}
!4 = !{!"VP", i32 0, i64 10000, i64 8534768453136333133, i64 10000}
