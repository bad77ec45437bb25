@g = global i8 0

declare void @work(i8)

define i8 @change_constant_entry(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  %t = icmp eq i8 %x, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @change_every_edge_agrees(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  ret i8 2
}

define i8 @change_computed_from_the_entry(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  %w = add i8 %x, 5
  %t = icmp ult i8 %w, 6
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @change_one_side_of_an_and(i1 %c, i1 %d, i1 %e) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %no

right:                                            ; preds = %entry
  call void @work(i8 1)
  %t = and i1 %d, %e
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right
  ret i8 1

no:                                               ; preds = %right, %left
  ret i8 2
}

define i8 @change_same_condition_again(i1 %c) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  ret i8 1

right:                                            ; preds = %entry
  call void @work(i8 1)
  ret i8 2
}

define i8 @change_implied_by_a_range(i8 %x) {
entry:
  %c = icmp ult i8 %x, 10
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  %t = icmp ult i8 %x, 20
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @keep_not_implied(i8 %x, i8 %y) {
entry:
  %c = icmp ult i8 %x, 10
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %t = icmp eq i8 %x, %y
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @change_switch(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  switch i8 %x, label %no [
    i8 0, label %yes
    i8 5, label %yes
  ]

yes:                                              ; preds = %right, %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @change_value_used_later(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  %w = xor i8 %x, %x
  %t = icmp eq i8 %x, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  %w1 = phi i8 [ %w, %right ], [ %x, %left ]
  ret i8 %w1

no:                                               ; preds = %right
  ret i8 %x
}

define i8 @change_small_block(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  store volatile i8 0, ptr @g
  store volatile i8 1, ptr @g
  store volatile i8 2, ptr @g
  store volatile i8 3, ptr @g
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  store volatile i8 0, ptr @g
  store volatile i8 1, ptr @g
  store volatile i8 2, ptr @g
  store volatile i8 3, ptr @g
  %t = icmp eq i8 %x, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

; Function Attrs: minsize
define i8 @keep_small_block_under_minsize(i1 %c, i8 %x) #0 {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ 0, %left ], [ %x, %right ]
  store volatile i8 0, ptr @g
  store volatile i8 1, ptr @g
  store volatile i8 2, ptr @g
  store volatile i8 3, ptr @g
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_large_block(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ 0, %left ], [ %x, %right ]
  store volatile i8 0, ptr @g
  store volatile i8 1, ptr @g
  store volatile i8 2, ptr @g
  store volatile i8 3, ptr @g
  store volatile i8 4, ptr @g
  store volatile i8 5, ptr @g
  store volatile i8 6, ptr @g
  store volatile i8 7, ptr @g
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_convergent_call(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ 0, %left ], [ %x, %right ]
  call void @work(i8 2) #1
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_noduplicate_call(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ 0, %left ], [ %x, %right ]
  call void @work(i8 2) #2
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_alloca(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ 0, %left ], [ %x, %right ]
  %slot = alloca i8
  store volatile i8 0, ptr %slot
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @keep_way_into_a_header(i1 %c, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i8 [ 0, %left ], [ %x, %right ]
  %t = icmp eq i8 %v, 0
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %yes, %join
  %more = load volatile i1, ptr @g
  br i1 %more, label %yes, label %no

no:                                               ; preds = %yes, %join
  ret i8 2
}

define i8 @change_frozen_constant(i1 %c, i1 %d) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  br label %yes

right:                                            ; preds = %entry
  call void @work(i8 1)
  %t = freeze i1 %d
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %right, %left
  ret i8 1

no:                                               ; preds = %right
  ret i8 2
}

define i8 @keep_freeze_that_others_see(i1 %c, i1 %d, i8 %x) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  call void @work(i8 0)
  %sum = add nuw i8 %x, 1
  %nonzero = icmp ne i8 %sum, 0
  br label %join

right:                                            ; preds = %entry
  call void @work(i8 1)
  br label %join

join:                                             ; preds = %right, %left
  %v = phi i1 [ %nonzero, %left ], [ %d, %right ]
  %f = freeze i1 %v
  %t = xor i1 %f, true
  store i1 %t, ptr @g
  br i1 %t, label %yes, label %no

yes:                                              ; preds = %join
  ret i8 1

no:                                               ; preds = %join
  ret i8 2
}

define i8 @change_decided_by_a_dominator(i8 %x) {
entry:
  %c = icmp ult i8 %x, 10
  br i1 %c, label %then, label %no

then:                                             ; preds = %entry
  call void @work(i8 0)
  ret i8 1

no:                                               ; preds = %entry
  ret i8 2
}

attributes #0 = { minsize }
attributes #1 = { convergent }
attributes #2 = { noduplicate }
