; flags: -mtriple=x86_64 -mattr=+avx2 -force-vector-width=4 -force-vector-interleave=1

; The index is too dear to copy. Its lanes are taken from the bytes, and extended one by one.
define void @change_extended_index(ptr noalias %a, ptr noalias %b, ptr noalias %table, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %square = mul i8 %x, %x
  %high = lshr i8 %x, 3
  %mixed = xor i8 %square, %high
  %j = zext i8 %mixed to i64
  %t = getelementptr inbounds i32, ptr %table, i64 %j
  %y = load i32, ptr %t
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The indices are needed as a vector too, which is one word, so their lanes are taken from that.
define void @change_index_is_added(ptr noalias %a, ptr noalias %b, ptr noalias %table, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %j = zext i8 %x to i64
  %t = getelementptr inbounds i32, ptr %table, i64 %j
  %found = load i32, ptr %t
  %wide = zext i8 %x to i32
  %y = add i32 %found, %wide
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
