define i8 @change_half_open(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  br label %body

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ult i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i64 @change_wide(i64 %n, i64 %key) {
entry:
  %some = icmp ne i64 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i64 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i64 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i64 %hi, %lo
  %half = lshr i64 %gap, 1
  %mid = add i64 %lo, %half
  br label %body

body:                                             ; preds = %loop
  %square = mul i64 %mid, %mid
  %below = icmp ule i64 %square, %key
  %up = add i64 %mid, 1
  %down = add i64 %mid, 0
  %lo.next = select i1 %below, i64 %up, i64 %lo
  %hi.next = select i1 %below, i64 %hi, i64 %down
  %more = icmp ult i64 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i64 [ %lo.next, %body ]
  ret i64 %found

none:                                             ; preds = %entry
  ret i64 0
}

define i8 @change_until_equal(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  br label %body

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ne i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i64 @change_average_that_fits(i64 range(i64 0, -9223372036854775808) %n, i64 %key) {
entry:
  %some = icmp ne i64 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i64 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i64 [ %n, %before ], [ %hi.next, %body ]
  %sum = add i64 %lo, %hi
  %mid = lshr i64 %sum, 1
  br label %body

body:                                             ; preds = %loop
  %square = mul i64 %mid, %mid
  %below = icmp ule i64 %square, %key
  %up = add i64 %mid, 1
  %down = add i64 %mid, 0
  %lo.next = select i1 %below, i64 %up, i64 %lo
  %hi.next = select i1 %below, i64 %hi, i64 %down
  %more = icmp ult i64 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i64 [ %lo.next, %body ]
  ret i64 %found

none:                                             ; preds = %entry
  ret i64 0
}

define i8 @change_average_of_bits(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %both = and i8 %lo, %hi
  %either = xor i8 %hi, %lo
  %half = lshr i8 %either, 1
  %mid = add i8 %both, %half
  br label %body

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ult i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_closed_and_signed(i8 %n, i8 %key) {
entry:
  %last = add i8 %n, -1
  %some = icmp sgt i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %last, %before ], [ %hi.next, %body ]
  %sum = add nsw i8 %lo, %hi
  %mid = sdiv i8 %sum, 2
  br label %body

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, -1
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp sle i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_closed_and_unsigned(i8 %n, i8 %key) {
entry:
  %last = add i8 %n, -1
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %last, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, -1
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ule i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_signed_average_that_wraps(i8 %n, i8 %key) {
entry:
  %last = add i8 %n, -1
  %some = icmp sgt i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %last, %before ], [ %hi.next, %body ]
  %sum = add i8 %lo, %hi
  %mid = sdiv i8 %sum, 2
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, -1
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp sle i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_closed_test_of_half_open_range(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ule i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_empty_on_entry(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %key, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ult i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_rounded_up(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = sub i8 %hi, %half
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ult i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_leaping_over_the_end(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 2
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ne i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i64 @keep_wide_bound_that_wraps(i64 %n, i64 %key) {
entry:
  %past = add i64 %n, 1
  %some = icmp ne i64 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i64 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i64 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i64 %hi, %lo
  %half = lshr i64 %gap, 1
  %mid = add i64 %lo, %half
  %ok = icmp ult i64 %mid, %past
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i64 %mid, %mid
  %below = icmp ule i64 %square, %key
  %up = add i64 %mid, 1
  %down = add i64 %mid, 0
  %lo.next = select i1 %below, i64 %up, i64 %lo
  %hi.next = select i1 %below, i64 %hi, i64 %down
  %more = icmp ult i64 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i64 [ %lo.next, %body ]
  ret i64 %found

none:                                             ; preds = %entry
  ret i64 0
}

define i8 @change_step_by_two(i8 range(i8 0, 100) %n) {
entry:
  %half = lshr i8 %n, 1
  %odd = and i8 %n, 1
  %count = add i8 %half, %odd
  %some = icmp ne i8 %count, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %body ]
  %left = phi i8 [ %count, %before ], [ %left.next, %body ]
  br label %body

body:                                             ; preds = %loop
  %i.next = add i8 %i, 2
  %left.next = add i8 %left, -1
  %more = icmp ne i8 %left.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  ret i8 1

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_after_the_loop(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %join

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %loop ]
  %kept = phi i8 [ 0, %before ], [ %kept.next, %loop ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  %one = zext i1 %takes to i8
  %kept.next = add i8 %kept, %one
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %kept.last = phi i8 [ %kept.next, %loop ]
  br label %join

join:                                             ; preds = %exit, %entry
  %total = phi i8 [ 0, %entry ], [ %kept.last, %exit ]
  br label %done

done:                                             ; preds = %join
  ret i8 %total
}

define i8 @keep_after_the_loop(i8 %n, i8 %key) {
entry:
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %join

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %loop ]
  %kept = phi i8 [ 0, %before ], [ %kept.next, %loop ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  %one = zext i1 %takes to i8
  %kept.next = add i8 %kept, %one
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %kept.last = phi i8 [ %kept.next, %loop ]
  br label %join

join:                                             ; preds = %exit, %entry
  %total = phi i8 [ 0, %entry ], [ %kept.last, %exit ]
  %ok = icmp ult i8 %total, %n
  br i1 %ok, label %done, label %fail

fail:                                             ; preds = %join
  call void @llvm.trap()
  unreachable

done:                                             ; preds = %join
  ret i8 %total
}

define i8 @change_length_from_bytes(i8 %bytes, i8 %key) {
entry:
  %n = ashr exact i8 %bytes, 2
  %some = icmp ne i8 %bytes, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  br label %body

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ult i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_length_rounded_down(i8 %bytes, i8 %key) {
entry:
  %n = ashr i8 %bytes, 2
  %some = icmp ne i8 %bytes, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %lo = phi i8 [ 0, %before ], [ %lo.next, %body ]
  %hi = phi i8 [ %n, %before ], [ %hi.next, %body ]
  %gap = sub i8 %hi, %lo
  %half = lshr i8 %gap, 1
  %mid = add i8 %lo, %half
  %ok = icmp ult i8 %mid, %n
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %square = mul i8 %mid, %mid
  %below = icmp ule i8 %square, %key
  %up = add i8 %mid, 1
  %down = add i8 %mid, 0
  %lo.next = select i1 %below, i8 %up, i8 %lo
  %hi.next = select i1 %below, i8 %hi, i8 %down
  %more = icmp ult i8 %lo.next, %hi.next
  br i1 %more, label %loop, label %exit

fail:                                             ; preds = %loop
  call void @llvm.trap()
  unreachable

exit:                                             ; preds = %body
  %found = phi i8 [ %lo.next, %body ]
  ret i8 %found

none:                                             ; preds = %entry
  ret i8 0
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #0

attributes #0 = { cold noreturn nounwind memory(inaccessiblemem: write) }
