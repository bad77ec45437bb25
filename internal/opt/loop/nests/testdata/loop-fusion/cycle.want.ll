define void @second_entered_twice(ptr %a, i1 %c, i1 %d) {
entry:
  br i1 %c, label %first.preheader, label %second.preheader

first.preheader:                                  ; preds = %entry
  br label %first

first:                                            ; preds = %first.preheader, %first
  %i = phi i64 [ %i.next, %first ], [ 0, %first.preheader ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %p
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:                                          ; preds = %first
  br i1 %d, label %before, label %end

before:                                           ; preds = %between
  br label %second.preheader

second.preheader:                                 ; preds = %before, %entry
  br label %second

second:                                           ; preds = %second.preheader, %second
  %j = phi i64 [ %j.next, %second ], [ 0, %second.preheader ]
  %q = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 2, ptr %q
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %end.loopexit

end.loopexit:                                     ; preds = %second
  br label %end

end:                                              ; preds = %end.loopexit, %between
  ret void
}

define void @way_back_in_a_cycle(ptr %a, i1 %c, i1 %d) {
entry:
  br i1 %c, label %top, label %side

top:                                              ; preds = %side, %entry
  %t = phi i8 [ 0, %entry ], [ %u.next, %side ]
  br label %first

first:                                            ; preds = %first, %top
  %i = phi i64 [ 0, %top ], [ %i.next, %first ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 %t, ptr %p
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:                                          ; preds = %first
  %is.done = icmp ugt i8 %t, 2
  br i1 %is.done, label %end, label %middle

middle:                                           ; preds = %between
  %no = call i1 @more()
  br i1 %no, label %end, label %before

before:                                           ; preds = %middle
  br label %second

second:                                           ; preds = %second, %before
  %j = phi i64 [ 0, %before ], [ %j.next, %second ]
  %q = getelementptr inbounds i8, ptr %a, i64 %j
  %old = load i8, ptr %q
  %new = add i8 %old, %t
  store i8 %new, ptr %q
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %side.loopexit

side.loopexit:                                    ; preds = %second
  %u.loopexit = phi i8 [ %t, %second ]
  br label %side

side:                                             ; preds = %side.loopexit, %entry
  %u = phi i8 [ 1, %entry ], [ %u.loopexit, %side.loopexit ]
  %u.next = add i8 %u, 1
  br label %top

end:                                              ; preds = %middle, %between
  ret void
}

declare i1 @more()

define i8 @way_back_between(ptr %a, i8 %k, i1 %c) {
entry:
  br label %first

first:                                            ; preds = %first, %entry
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %p
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between

between:                                          ; preds = %first
  %x = add i8 %k, 1
  br i1 %c, label %join, label %side

join:                                             ; preds = %side, %between
  br label %second

second:                                           ; preds = %second, %join
  %j = phi i64 [ 0, %join ], [ %j.next, %second ]
  %q = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 %x, ptr %q
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %side.loopexit

side.loopexit:                                    ; preds = %second
  br label %side

side:                                             ; preds = %side.loopexit, %between
  %is.done = call i1 @more()
  br i1 %is.done, label %end, label %join

end:                                              ; preds = %side
  ret i8 0
}
