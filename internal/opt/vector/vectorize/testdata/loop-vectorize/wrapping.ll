; flags: -pass-remarks -force-vector-width=2
; The first loop ends only by wrapping, so assuming that it does not wrap gives no count.
define void @counts_away_from_its_bound(ptr %a, i16 %n) {
entry:
  %bound = sext i16 %n to i32
  br label %loop
loop:
  %i = phi i8 [ -2, %entry ], [ %next, %loop ]
  %at = zext i8 %i to i32
  %p = getelementptr i8, ptr %a, i32 %at
  store i8 7, ptr %p
  %next = add i8 %i, -1
  %wide = sext i8 %next to i32
  %more = icmp slt i32 %wide, %bound
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_counts_towards_it(ptr %a, i32 %bound) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %at = zext i8 %i to i32
  %p = getelementptr i8, ptr %a, i32 %at
  store i8 7, ptr %p
  %next = add i8 %i, 1
  %wide = zext i8 %next to i32
  %more = icmp slt i32 %wide, %bound
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
