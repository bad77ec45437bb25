; passes: loop-vectorize<O3>
; flags: -mtriple=x86_64 -mattr=+avx2 -pass-remarks -force-vector-width=8 -force-vector-interleave=1

; Both sides fit in 32 bits.
define void @change_narrow(ptr noalias %a, i8 %j, i8 %count) {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  br label %loop
loop:
  %t = phi i64 [ 0, %entry ], [ %next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %test = icmp eq i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Negative numbers keep their unsigned order too.
define void @change_narrow_unsigned(ptr noalias %a, i8 %j, i8 %count) {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  br label %loop
loop:
  %t = phi i64 [ 0, %entry ], [ %next, %loop ]
  %i = phi i64 [ -9, %entry ], [ %i.next, %loop ]
  %test = icmp ult i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The counter passes 2^31.
define void @change_counter_does_not_fit(ptr noalias %a, i8 %j, i8 %count) {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  br label %loop
loop:
  %t = phi i64 [ 0, %entry ], [ %next, %loop ]
  %i = phi i64 [ 2147483645, %entry ], [ %i.next, %loop ]
  %test = icmp slt i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The invariant may have bit 31 set.
define void @change_invariant_does_not_fit(ptr noalias %a, i32 %j, i8 %count) {
entry:
  %k = zext i32 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  br label %loop
loop:
  %t = phi i64 [ 0, %entry ], [ %next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %test = icmp slt i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The mask is for 64-bit lanes.
define void @change_wide_data(ptr noalias %a, i8 %j, i8 %count) {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  br label %loop
loop:
  %t = phi i64 [ 0, %entry ], [ %next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %test = icmp eq i64 %i, %k
  %x = select i1 %test, i64 1, i64 5
  %p = getelementptr inbounds i64, ptr %a, i64 %t
  store i64 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
