; passes: loop-vectorize<O3>
; flags: -mtriple=x86_64 -pass-remarks

; The floats may become integers in place, and then a trip that is made twice would convert an integer's bits.
define void @change_conversion(ptr %from, ptr %to, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr %from, i64 %i
  %x = load float, ptr %p, !tbaa !3
  %y = fptosi float %x to i32
  %q = getelementptr inbounds i32, ptr %to, i64 %i
  store i32 %y, ptr %q, !tbaa !4
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A trip that is made twice could choose otherwise, and write both arrays.
define void @change_free_choice(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="x86-64-v3" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %c, i64 %i
  %x = load i32, ptr %p
  %y = freeze i32 %x
  %negative = icmp slt i32 %y, 0
  br i1 %negative, label %then, label %else
then:
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %q
  br label %latch
else:
  %r = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 1, ptr %r
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!0 = !{!"root"}
!1 = !{!"float", !0, i64 0}
!2 = !{!"int", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
