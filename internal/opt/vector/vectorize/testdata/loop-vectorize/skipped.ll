; flags: -force-vector-width=4 -force-vector-interleave=1

; If no trip adds, a start that is a NaN comes out as it is. So the lanes are summed without nnan and ninf.
define float @change_conditional_sum(ptr %a, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ %start, %entry ], [ %sum.next, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %large = fcmp ogt float %x, 1.0e+9
  %more = fadd fast float %sum, %x
  %sum.next = select i1 %large, float %more, float %sum
  %i.next = add i64 %i, 1
  %done = icmp eq i64 %i.next, 8
  br i1 %done, label %exit, label %loop
exit:
  ret float %sum.next
}
