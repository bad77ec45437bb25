define i8 @change_entry_is_constant(i8 %x, i8 %y) {
entry:
  %c = icmp eq i8 %x, 5
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi i8 [ %x, %entry ], [ %y, %other ]
  ret i8 %r
}

define i8 @change_entry_is_an_arm(i1 %c, i8 %x, i8 %y) {
entry:
  %s = select i1 %c, i8 %x, i8 %y
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi i8 [ %s, %entry ], [ 0, %other ]
  ret i8 %r
}

define i8 @change_phi_is_its_variable(i8 %x) {
entry:
  %c = icmp eq i8 %x, 0
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi i8 [ 0, %entry ], [ %x, %other ]
  ret i8 %r
}

define i8 @keep_phi_with_another_constant(i8 %x) {
entry:
  %c = icmp eq i8 %x, 0
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi i8 [ 1, %entry ], [ %x, %other ]
  ret i8 %r
}

; %v is 0 or poison, and the branch does not tell which.
define i8 @keep_variable_that_may_be_poison(i1 %c, i8 range(i8 0, 1) %v) {
entry:
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi i8 [ 0, %entry ], [ %v, %other ]
  ret i8 %r
}

define ptr @change_pointer_is_null(ptr %p, ptr %q) {
entry:
  %c = icmp eq ptr %p, null
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi ptr [ %p, %entry ], [ %q, %other ]
  ret ptr %r
}

define ptr @keep_pointer_to_a_valid_null(ptr %p, ptr %q) null_pointer_is_valid {
entry:
  %c = icmp eq ptr %p, null
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi ptr [ %p, %entry ], [ %q, %other ]
  ret ptr %r
}

; %p may be just past another object.
define ptr @keep_pointer_equal_to_a_global(ptr %p, ptr %q) {
entry:
  %c = icmp eq ptr %p, @g
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %r = phi ptr [ %p, %entry ], [ %q, %other ]
  ret ptr %r
}

define i8 @change_returned_constant(i8 %x) {
entry:
  %guard = icmp eq i8 %x, 5
  br i1 %guard, label %then, label %else
then:
  ret i8 %x
else:
  ret i8 zeroinitializer
}

define i8 @change_impossible_case(i8 %x) {
entry:
  %v = and i8 %x, 7
  switch i8 %v, label %default [ i8 1, label %a  i8 8, label %b ]
a:
  ret i8 1
b:
  ret i8 2
default:
  ret i8 3
}

define i8 @change_impossible_default(i8 %x) {
entry:
  %v = and i8 %x, 1
  switch i8 %v, label %default [ i8 0, label %a  i8 1, label %b ]
a:
  ret i8 1
b:
  ret i8 2
default:
  ret i8 3
}

define i8 @keep_possible_default(i8 %x) {
entry:
  %v = urem i8 %x, 3
  switch i8 %v, label %default [ i8 0, label %a  i8 1, label %b ]
a:
  ret i8 1
b:
  ret i8 2
default:
  ret i8 3
}

define i8 @change_one_value(i8 %x) {
entry:
  %v = lshr i8 1, 0
  switch i8 %v, label %default [ i8 0, label %a  i8 1, label %b ]
a:
  ret i8 1
b:
  ret i8 2
default:
  ret i8 3
}

@g = global i8 0
