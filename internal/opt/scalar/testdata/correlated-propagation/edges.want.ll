@g = global i8 0

define i8 @change_entry_is_constant(i8 %x, i8 %y) {
entry:
  %c = icmp eq i8 %x, 5
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi i8 [ 5, %entry ], [ %y, %other ]
  ret i8 %r
}

define i8 @change_entry_is_an_arm(i1 %c, i8 %x, i8 %y) {
entry:
  %s = select i1 %c, i8 %x, i8 %y
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi i8 [ %x, %entry ], [ 0, %other ]
  ret i8 %r
}

define i8 @change_phi_is_its_variable(i8 %x) {
entry:
  %c = icmp eq i8 %x, 0
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  ret i8 %x
}

define i8 @keep_phi_with_another_constant(i8 %x) {
entry:
  %c = icmp eq i8 %x, 0
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi i8 [ 1, %entry ], [ %x, %other ]
  ret i8 %r
}

define i8 @keep_variable_that_may_be_poison(i1 %c, i8 range(i8 0, 1) %v) {
entry:
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi i8 [ 0, %entry ], [ %v, %other ]
  ret i8 %r
}

define ptr @change_pointer_is_null(ptr %p, ptr %q) {
entry:
  %c = icmp eq ptr %p, null
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi ptr [ null, %entry ], [ %q, %other ]
  ret ptr %r
}

; Function Attrs: null_pointer_is_valid
define ptr @keep_pointer_to_a_valid_null(ptr %p, ptr %q) #0 {
entry:
  %c = icmp eq ptr %p, null
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi ptr [ %p, %entry ], [ %q, %other ]
  ret ptr %r
}

define ptr @keep_pointer_equal_to_a_global(ptr %p, ptr %q) {
entry:
  %c = icmp eq ptr %p, @g
  br i1 %c, label %join, label %other

other:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %other, %entry
  %r = phi ptr [ %p, %entry ], [ %q, %other ]
  ret ptr %r
}

define i8 @change_returned_constant(i8 %x) {
entry:
  %guard = icmp eq i8 %x, 5
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 5

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_impossible_case(i8 %x) {
entry:
  %v = and i8 %x, 7
  switch i8 %v, label %default [
    i8 1, label %a
  ]

a:                                                ; preds = %entry
  ret i8 1

b:                                                ; No predecessors!
  ret i8 2

default:                                          ; preds = %entry
  ret i8 3
}

define i8 @change_impossible_default(i8 %x) {
entry:
  %v = and i8 %x, 1
  switch i8 %v, label %entry.default [
    i8 0, label %a
    i8 1, label %b
  ]

entry.default:                                    ; preds = %entry
  unreachable

a:                                                ; preds = %entry
  ret i8 1

b:                                                ; preds = %entry
  ret i8 2

default:                                          ; No predecessors!
  ret i8 3
}

define i8 @keep_possible_default(i8 %x) {
entry:
  %v = urem i8 %x, 3
  switch i8 %v, label %default [
    i8 0, label %a
    i8 1, label %b
  ]

a:                                                ; preds = %entry
  ret i8 1

b:                                                ; preds = %entry
  ret i8 2

default:                                          ; preds = %entry
  ret i8 3
}

define i8 @change_one_value(i8 %x) {
entry:
  %v = lshr i8 1, 0
  br label %b

a:                                                ; No predecessors!
  ret i8 1

b:                                                ; preds = %entry
  ret i8 2

default:                                          ; No predecessors!
  ret i8 3
}

attributes #0 = { null_pointer_is_valid }
