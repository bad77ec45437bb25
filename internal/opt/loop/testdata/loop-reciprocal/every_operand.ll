; Each function hashes the quotient and remainder of every pair of four-bit operands.

define i32 @change_unsigned() {
entry:
  br label %outer
outer:
  %d = phi i4 [ 1, %entry ], [ %d.next, %outer.latch ]
  %h0 = phi i32 [ 0, %entry ], [ %h3, %outer.latch ]
  br label %loop
loop:
  %i = phi i4 [ 0, %outer ], [ %next, %loop ]
  %h1 = phi i32 [ %h0, %outer ], [ %h3, %loop ]
  %least = icmp eq i4 %i, -8
  %negates = icmp eq i4 %d, -1
  %overflows = and i1 %least, %negates
  %x = select i1 %overflows, i4 0, i4 %i
  %q = udiv i4 %x, %d
  %r = urem i4 %x, %d
  %pair0 = insertelement <2 x i4> poison, i4 %q, i64 0
  %pair = insertelement <2 x i4> %pair0, i4 %r, i64 1
  %byte = bitcast <2 x i4> %pair to i8
  %wide = zext i8 %byte to i32
  %h2 = mul i32 %h1, 16777619
  %h3 = add i32 %h2, %wide
  %next = add i4 %i, 1
  %more = icmp ne i4 %next, 0
  br i1 %more, label %loop, label %outer.latch
outer.latch:
  %d.next = add i4 %d, 1
  %again = icmp ne i4 %d.next, 0
  br i1 %again, label %outer, label %exit
exit:
  ret i32 %h3
}

define i32 @change_signed() {
entry:
  br label %outer
outer:
  %d = phi i4 [ 1, %entry ], [ %d.next, %outer.latch ]
  %h0 = phi i32 [ 0, %entry ], [ %h3, %outer.latch ]
  br label %loop
loop:
  %i = phi i4 [ 0, %outer ], [ %next, %loop ]
  %h1 = phi i32 [ %h0, %outer ], [ %h3, %loop ]
  %least = icmp eq i4 %i, -8
  %negates = icmp eq i4 %d, -1
  %overflows = and i1 %least, %negates
  %x = select i1 %overflows, i4 0, i4 %i
  %q = sdiv i4 %x, %d
  %r = srem i4 %x, %d
  %pair0 = insertelement <2 x i4> poison, i4 %q, i64 0
  %pair = insertelement <2 x i4> %pair0, i4 %r, i64 1
  %byte = bitcast <2 x i4> %pair to i8
  %wide = zext i8 %byte to i32
  %h2 = mul i32 %h1, 16777619
  %h3 = add i32 %h2, %wide
  %next = add i4 %i, 1
  %more = icmp ne i4 %next, 0
  br i1 %more, label %loop, label %outer.latch
outer.latch:
  %d.next = add i4 %d, 1
  %again = icmp ne i4 %d.next, 0
  br i1 %again, label %outer, label %exit
exit:
  ret i32 %h3
}
