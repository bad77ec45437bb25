; flags: -force-vector-width=4 -force-vector-interleave=1

; The first trip does not use the step, which may be poison.
define void @change_poison_step(ptr %a, i32 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 5, %entry ], [ %x.next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 %x, ptr %at
  %x.next = add i32 %x, %step
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The first trip chooses on poison, and the last one makes up for it.
define i32 @change_choice_on_poison() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %found = phi i32 [ 0, %entry ], [ %found.next, %loop ]
  %before = sub nuw i32 %i, 1
  %hit = icmp eq i32 %before, 6
  %found.next = select i1 %hit, i32 9, i32 %found
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %found.next
}

; The two pointers may have one address and belong to different objects.
define ptr @change_choice_of_pointers(ptr %a, ptr %start, ptr %chosen) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %found = phi ptr [ %start, %entry ], [ %found.next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %at
  %hit = icmp eq i32 %x, 0
  %found.next = select i1 %hit, ptr %chosen, ptr %found
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi ptr [ %found.next, %loop ]
  ret ptr %result
}

; The select keeps the first of two zeros, whatever flags the comparison has.
define float @change_sign_of_zero(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %most = phi float [ -1.0, %entry ], [ %most.next, %loop ]
  %at = getelementptr float, ptr %a, i64 %i
  %x = load float, ptr %at
  %above = fcmp nnan nsz ogt float %x, %most
  %most.next = select i1 %above, float %x, float %most
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 8
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %most.next, %loop ]
  ret float %result
}

; %rest is a counter, but it is also a link of the sum, of which each lane has only a share.
define i32 @change_counter_within_a_sum() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %square = mul i32 %i, %i
  %rest = sub i32 %sum, %square
  %next = add i32 %i, 1
  %next.square = mul i32 %next, %next
  %term = add i32 %next.square, 1
  %sum.next = add i32 %rest, %term
  %more = icmp ne i32 %next, 18
  br i1 %more, label %loop, label %exit
exit:
  %result = add i32 %rest, %sum.next
  ret i32 %result
}

; The first element is %first even if that is infinite, which makes the later ones poison.
define void @change_float_counter(ptr %a, float %first) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi float [ %first, %entry ], [ %x.next, %loop ]
  %to = getelementptr inbounds float, ptr %a, i64 %i
  store float %x, ptr %to
  %x.next = fadd fast float %x, 0.5
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %done
done:
  ret void
}
