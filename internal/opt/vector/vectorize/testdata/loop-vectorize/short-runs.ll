; passes: loop-vectorize<O3>
; flags: -mtriple=x86_64 -mattr=+avx2 -pass-remarks

; The bound allows only two parts. Eight trips still take one whole register.
define void @change_two_parts(ptr noalias %a, i8 %j, i8 %count) {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 31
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

; The way to the scalar loop is laid straight, and the winner is taken from half a register.
define float @change_maximum(ptr %a, i8 %count, float %start) {
entry:
  %n = zext i8 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %beats = fcmp ogt float %x, %m
  %best = select i1 %beats, float %x, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret float %best
}
