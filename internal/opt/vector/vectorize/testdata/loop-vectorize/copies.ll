; flags: -mtriple=x86_64 -mattr=+avx2 -force-vector-width=2 -force-vector-interleave=1

; The division is copied for each lane. The load that guards it is not, and stays under its mask.
define void @change_guarded_division(ptr noalias %b, ptr noalias %c, ptr noalias %table, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i64, ptr %b, i64 %i
  %x = load i64, ptr %p
  %wanted = icmp eq i64 %x, 77
  br i1 %wanted, label %inner, label %latch
inner:
  %q = getelementptr inbounds i64, ptr %c, i64 %i
  %y = load i64, ptr %q
  %z = icmp eq i64 %y, 0
  br i1 %z, label %then, label %latch
then:
  %j = udiv i64 %x, 2
  %t = getelementptr inbounds i64, ptr %table, i64 %j
  store i64 %i, ptr %t
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
