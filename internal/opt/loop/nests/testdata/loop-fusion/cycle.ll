; flags: -force-loop-nests -pass-remarks

; The second loop gets its preheader only after it has been found to come next.
define void @second_entered_twice(ptr %a, i1 %c, i1 %d) {
entry:
  br i1 %c, label %first, label %second

first:
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %p
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:
  br i1 %d, label %before, label %end

before:
  br label %second

second:
  %j = phi i64 [ 0, %entry ], [ 0, %before ], [ %j.next, %second ]
  %q = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 2, ptr %q
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %end

end:
  ret void
}

; The way from the second loop back to the first is no loop, as it has two entries. %t is another value by then.
define void @way_back_in_a_cycle(ptr %a, i1 %c, i1 %d) {
entry:
  br i1 %c, label %top, label %side

top:
  %t = phi i8 [ 0, %entry ], [ %u.next, %side ]
  br label %first

first:
  %i = phi i64 [ 0, %top ], [ %i.next, %first ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 %t, ptr %p
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:
  %is.done = icmp ugt i8 %t, 2
  br i1 %is.done, label %end, label %middle

middle:
  %no = call i1 @more()
  br i1 %no, label %end, label %before

before:
  br label %second

second:
  %j = phi i64 [ 0, %before ], [ %j.next, %second ]
  %q = getelementptr inbounds i8, ptr %a, i64 %j
  %old = load i8, ptr %q
  %new = add i8 %old, %t
  store i8 %new, ptr %q
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %side

side:
  %u = phi i8 [ 1, %entry ], [ %t, %second ]
  %u.next = add i8 %u, 1
  br label %top

end:
  ret void
}

declare i1 @more()

; %x does not come by way of the new nest to %join, which a cycle with two entries leads back to.
define i8 @way_back_between(ptr %a, i8 %k, i1 %c) {
entry:
  br label %first

first:
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %p
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:
  %x = add i8 %k, 1
  br i1 %c, label %join, label %side

join:
  br label %second

second:
  %j = phi i64 [ 0, %join ], [ %j.next, %second ]
  %q = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 %x, ptr %q
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %side

side:
  %is.done = call i1 @more()
  br i1 %is.done, label %end, label %join

end:
  ret i8 0
}
