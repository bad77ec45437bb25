define i32 @change_all_three(i1 %c, i32 %n) {
entry:
  br i1 %c, label %head, label %out
head:
  %i = phi i32 [ 0, %entry ], [ %one, %left ], [ %two, %right ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %left, label %out
left:
  %one = add nuw i32 %i, 1
  %odd = trunc i32 %i to i1
  br i1 %odd, label %head, label %right
right:
  %two = add nuw i32 %i, 2
  br label %head
out:
  %r = phi i32 [ -1, %entry ], [ %i, %head ]
  ret i32 %r
}

define void @keep_simple(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The first inner loop leaves to the header of the second, and that to the header of the outer one. Both get new blocks.
define void @change_exits_into_new_blocks(i1 %a, i1 %b, i32 %n) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %second ], [ %next, %skip ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, 5
  br i1 %more, label %skip, label %done
skip:
  br i1 %a, label %outer, label %choose
choose:
  br i1 %b, label %first, label %second
first:
  %j = phi i32 [ 0, %choose ], [ %j1, %first ]
  %j1 = add i32 %j, 1
  %again = icmp ult i32 %j1, 3
  br i1 %again, label %first, label %second
second:
  %k = phi i32 [ 0, %choose ], [ %j1, %first ], [ %k1, %second ]
  %k1 = add i32 %k, 1
  %still = icmp ult i32 %k1, 7
  br i1 %still, label %second, label %outer
done:
  ret void
}

; Only the nest branches to %done. Once the inner loop has an exit of its own, the outer one needs one too.
define void @change_exit_of_both_levels() {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
  br label %inner
inner:
  %j = phi i32 [ %i, %outer ], [ %j1, %inner ]
  %j1 = add i32 %j, 1
  switch i32 %j, label %inner [ i32 3, label %latch
                                i32 5, label %done ]
latch:
  %i1 = add i32 %i, 1
  %more = icmp ult i32 %i1, 7
  br i1 %more, label %outer, label %done
done:
  ret void
}
