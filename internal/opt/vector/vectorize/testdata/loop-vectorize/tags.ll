; flags: -force-vector-width=2 -force-vector-interleave=1
@cells = global [16 x i32] zeroinitializer

; The cells that the loop skips may hold floats, so the wide load has no tag.
define i32 @change_speculated_load(ptr %isInt) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %total, %latch ]
  %flag = getelementptr inbounds i8, ptr %isInt, i64 %i
  %byte = load i8, ptr %flag
  %c = icmp ne i8 %byte, 0
  br i1 %c, label %then, label %latch
then:
  %p = getelementptr inbounds i32, ptr @cells, i64 %i
  %x = load i32, ptr %p, !tbaa !3
  br label %latch
latch:
  %term = phi i32 [ %x, %then ], [ 0, %loop ]
  %total = add i32 %sum, %term
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 16
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %total
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
