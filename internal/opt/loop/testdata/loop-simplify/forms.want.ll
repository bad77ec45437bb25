define i32 @change_all_three(i1 %c, i32 %n) {
entry:
  br i1 %c, label %head.preheader, label %out

head.preheader:                                   ; preds = %entry
  br label %head

head:                                             ; preds = %head.backedge, %head.preheader
  %i = phi i32 [ 0, %head.preheader ], [ %i.backedge, %head.backedge ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %left, label %out.loopexit

left:                                             ; preds = %head
  %one = add nuw i32 %i, 1
  %odd = trunc i32 %i to i1
  br i1 %odd, label %head.backedge, label %right

right:                                            ; preds = %left
  %two = add nuw i32 %i, 2
  br label %head.backedge

head.backedge:                                    ; preds = %right, %left
  %i.backedge = phi i32 [ %two, %right ], [ %one, %left ]
  br label %head

out.loopexit:                                     ; preds = %head
  %r.loopexit = phi i32 [ %i, %head ]
  br label %out

out:                                              ; preds = %out.loopexit, %entry
  %r = phi i32 [ -1, %entry ], [ %r.loopexit, %out.loopexit ]
  ret i32 %r
}

define void @keep_simple(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_exits_into_new_blocks(i1 %a, i1 %b, i32 %n) {
entry:
  br label %outer

outer:                                            ; preds = %outer.backedge, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %outer.backedge ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, 5
  br i1 %more, label %skip, label %done

skip:                                             ; preds = %outer
  br i1 %a, label %outer.backedge, label %choose

choose:                                           ; preds = %skip
  br i1 %b, label %first.preheader, label %second.preheader

first.preheader:                                  ; preds = %choose
  br label %first

first:                                            ; preds = %first.preheader, %first
  %j = phi i32 [ %j1, %first ], [ 0, %first.preheader ]
  %j1 = add i32 %j, 1
  %again = icmp ult i32 %j1, 3
  br i1 %again, label %first, label %second.preheader.loopexit

second.preheader.loopexit:                        ; preds = %first
  %k.preheader.loopexit = phi i32 [ %j1, %first ]
  br label %second.preheader

second.preheader:                                 ; preds = %second.preheader.loopexit, %choose
  %k.preheader = phi i32 [ 0, %choose ], [ %k.preheader.loopexit, %second.preheader.loopexit ]
  br label %second

second:                                           ; preds = %second.preheader, %second
  %k = phi i32 [ %k1, %second ], [ %k.preheader, %second.preheader ]
  %k1 = add i32 %k, 1
  %still = icmp ult i32 %k1, 7
  br i1 %still, label %second, label %outer.backedge.loopexit

outer.backedge.loopexit:                          ; preds = %second
  br label %outer.backedge

outer.backedge:                                   ; preds = %outer.backedge.loopexit, %skip
  br label %outer

done:                                             ; preds = %outer
  ret void
}

define void @change_exit_of_both_levels() {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
  br label %inner

inner:                                            ; preds = %inner, %outer
  %j = phi i32 [ %i, %outer ], [ %j1, %inner ]
  %j1 = add i32 %j, 1
  switch i32 %j, label %inner [
    i32 3, label %latch
    i32 5, label %done.loopexit
  ]

latch:                                            ; preds = %inner
  %i1 = add i32 %i, 1
  %more = icmp ult i32 %i1, 7
  br i1 %more, label %outer, label %done.loopexit1

done.loopexit:                                    ; preds = %inner
  br label %done

done.loopexit1:                                   ; preds = %latch
  br label %done

done:                                             ; preds = %done.loopexit1, %done.loopexit
  ret void
}
