@g = global i8 0

declare void @work(i8)

define i8 @change_load_known_on_both_edges(i1 %c, ptr %p, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  store i8 %x, ptr %p
  %t = icmp eq i8 %x, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @change_load_known_on_one_edge(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @keep_load_known_on_no_edge(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_volatile_load(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = load volatile i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_load_after_a_write(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  store i8 1, ptr %q
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_load_after_a_call_that_may_not_return(i1 %c, ptr %p) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  store i8 0, ptr %p
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  call void @work(i8 2) #0
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_load_missing_on_a_critical_edge(i1 %c, i1 %d, ptr %p) {
entry:
  br i1 %c, label %left, label %join

left:                                             ; preds = %entry
  store i8 0, ptr %p
  br label %join

join:                                             ; preds = %left, %entry
  %v = load i8, ptr %p
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @change_select_becomes_a_branch(i1 %c, i1 %d, i8 %x, i8 %y) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  %d.fr = freeze i1 %d
  br i1 %d.fr, label %left.unfold, label %join

left.unfold:                                      ; preds = %left
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %left, %right
  %v = phi i8 [ %y, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %left.unfold, %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_select_that_decides_nothing(i1 %c, i1 %d, i8 %x, i8 %y) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  %s = select i1 %d, i8 %x, i8 %y
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ %s, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_select_with_another_use(i1 %c, i1 %d, i8 %x, i8 %y) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  %s = select i1 %d, i8 0, i8 %y
  store i8 %s, ptr @g
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ %s, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @change_branch_moves_to_its_comparison(i1 %c, i1 %d, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  %e = icmp ult i8 %x, 9
  br i1 %e, label %yes, label %no

right:                                            ; preds = %entry
  call void @work(i8 1)
  br i1 %d, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right, %left
  ret i8 2
}

define i8 @change_xor_with_a_known_side(i1 %c, i1 %d, i8 %x, ptr %p) {
entry:
  br i1 %c, label %then, label %join.thread

join.thread:                                      ; preds = %entry
  br i1 %d, label %yes, label %no

then:                                             ; preds = %entry
  store i8 0, ptr %p
  %byte = load i1, ptr %p
  %differ = xor i1 %byte, %d
  br i1 %differ, label %yes, label %no

yes:                                              ; preds = %then, %join.thread
  ret i8 %x

no:                                               ; preds = %then, %join.thread
  ret i8 0
}

attributes #0 = { memory(none) }
