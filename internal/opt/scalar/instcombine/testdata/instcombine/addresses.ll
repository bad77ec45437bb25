target datalayout = "e-n8:16:32:64"
%pair = type { i32, [4 x i32] }

define ptr @change_split(ptr %p, i32 %i) {
  %a = getelementptr inbounds %pair, ptr %p, i64 1, i32 1, i32 %i
  ret ptr %a
}

define ptr @change_next_element(ptr %p, i32 %i) {
  %next = add nsw i32 %i, 1
  %wide = sext i32 %next to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %wide
  ret ptr %a
}

define ptr @keep_index_that_may_wrap(ptr %p, i32 %i) {
  %next = add i32 %i, 1
  %wide = sext i32 %next to i64
  %a = getelementptr i32, ptr %p, i64 %wide
  ret ptr %a
}

define i64 @change_difference(ptr %p, i64 %i) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %x = ptrtoint ptr %a to i64
  %y = ptrtoint ptr %p to i64
  %bytes = sub i64 %x, %y
  %n = ashr exact i64 %bytes, 2
  ret i64 %n
}

define i1 @change_order(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  %less = icmp ult ptr %a, %b
  ret i1 %less
}

define i1 @keep_order_that_may_wrap(ptr %p, i64 %i) {
  %a = getelementptr i32, ptr %p, i64 %i
  %less = icmp ult ptr %a, %p
  ret i1 %less
}

@array = global [8 x i32] zeroinitializer

define ptr @keep_choice_of_index(i1 %c, i64 %i) {
  %index = select i1 %c, i64 %i, i64 0
  %a = getelementptr i32, ptr @array, i64 %index
  ret ptr %a
}

define i1 @keep_signed_order_of_addresses(i64 %n, i64 %i) {
  %p = inttoptr i64 %n to ptr
  %q = getelementptr inbounds i8, ptr %p, i64 %i
  %r = icmp slt ptr %p, %q
  ret i1 %r
}

define i1 @change_null_test_loses_samesign(ptr %p, i64 %i) {
  %q = getelementptr inbounds i8, ptr %p, i64 %i
  %r = icmp samesign eq ptr %q, null
  ret i1 %r
}
