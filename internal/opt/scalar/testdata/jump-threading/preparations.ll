@g = global i8 0
declare void @work(i8)

define i8 @change_load_known_on_both_edges(i1 %c, ptr %p, i8 %x) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join
right:
  call void @work(i8 1)
  store i8 %x, ptr %p
  br label %join
join:
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @change_load_known_on_one_edge(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_load_known_on_no_edge(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_volatile_load(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %v = load volatile i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_load_after_a_write(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  store i8 1, ptr %q
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_load_after_a_call_that_may_not_return(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  call void @work(i8 2) memory(none)
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_load_missing_on_a_critical_edge(i1 %c, i1 %d, ptr %p) {
entry:
  br i1 %c, label %left, label %join
left:
  store i8 0, ptr %p
  br label %join
join:
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

; %d may be undef, so the branch is on a freeze of it.
define i8 @change_select_becomes_a_branch(i1 %c, i1 %d, i8 %x, i8 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  %s = select i1 %d, i8 0, i8 %y
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %v = phi i8 [ %s, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_select_that_decides_nothing(i1 %c, i1 %d, i8 %x, i8 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  %s = select i1 %d, i8 %x, i8 %y
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %v = phi i8 [ %s, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @keep_select_with_another_use(i1 %c, i1 %d, i8 %x, i8 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  %s = select i1 %d, i8 0, i8 %y
  store i8 %s, ptr @g
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %v = phi i8 [ %s, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @change_branch_moves_to_its_comparison(i1 %c, i1 %d, i8 %x) {
entry:
  br i1 %c, label %left, label %right
left:
  call void @work(i8 0)
  %e = icmp ult i8 %x, 9
  br label %join
right:
  call void @work(i8 1)
  br label %join
join:
  %t = phi i1 [ %e, %left ], [ %d, %right ]
  br i1 %t, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 2
}

define i8 @change_xor_with_a_known_side(i1 %c, i1 %d, i8 %x, ptr %p) {
entry:
  br i1 %c, label %then, label %join
then:
  store i8 0, ptr %p
  %byte = load i1, ptr %p
  br label %join
join:
  %flag = phi i1 [ %byte, %then ], [ false, %entry ]
  %differ = xor i1 %flag, %d
  br i1 %differ, label %yes, label %no
yes:
  ret i8 %x
no:
  ret i8 0
}
