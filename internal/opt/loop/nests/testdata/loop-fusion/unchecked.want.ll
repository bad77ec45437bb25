target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_any_count(ptr %v, i64 %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %first.preheader, label %exit

first.preheader:                                  ; preds = %entry
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp ule i64 %1, 9223372036854775807
  br i1 %2, label %first.preheader.nest, label %first.preheader.original

first.preheader.nest:                             ; preds = %first.preheader
  %3 = icmp slt i64 0, %1
  br i1 %3, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %first.preheader.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %4 = phi i32 [ 0, %nest.ph ], [ %bits.next, %nest.body ]
  %5 = phi i32 [ 0, %nest.ph ], [ %sum.next, %nest.body ]
  %6 = phi i64 [ 0, %nest.ph ], [ %10, %nest.body ]
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %v, i64 %7
  %9 = load i32, ptr %8, align 4, !llvm.access.group !0
  %sum.next = add i32 %5, %9
  %bits.next = xor i32 %4, %9
  %10 = add nuw nsw i64 %6, 1
  %11 = icmp slt i64 %10, %1
  br i1 %11, label %nest.body, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body, %first.preheader.nest
  %12 = phi i32 [ 0, %first.preheader.nest ], [ %bits.next, %nest.body ]
  %13 = phi i32 [ 0, %first.preheader.nest ], [ %sum.next, %nest.body ]
  br label %done.joined

first.preheader.original:                         ; preds = %first.preheader
  br label %first

first:                                            ; preds = %first.preheader.original, %first
  %i = phi i64 [ %i.next, %first ], [ 0, %first.preheader.original ]
  %sum = phi i32 [ %sum.next1, %first ], [ 0, %first.preheader.original ]
  %p = getelementptr inbounds i32, ptr %v, i64 %i
  %x = load i32, ptr %p
  %sum.next1 = add i32 %sum, %x
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp ne i64 %i.next, %n
  br i1 %i.more, label %first, label %second.loopexit, !llvm.loop !3

second.loopexit:                                  ; preds = %first
  %sum.next.lcssa = phi i32 [ %sum.next1, %first ]
  br label %second

second:                                           ; preds = %second.loopexit, %second
  %j = phi i64 [ %j.next, %second ], [ 0, %second.loopexit ]
  %bits = phi i32 [ %bits.next1, %second ], [ 0, %second.loopexit ]
  %q = getelementptr inbounds i32, ptr %v, i64 %j
  %y = load i32, ptr %q
  %bits.next1 = xor i32 %bits, %y
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp ne i64 %j.next, %n
  br i1 %j.more, label %second, label %done, !llvm.loop !5

done:                                             ; preds = %second
  %bits.next.lcssa = phi i32 [ %bits.next1, %second ]
  br label %done.joined

done.joined:                                      ; preds = %nest.exit, %done
  %sum.next.lcssa1 = phi i32 [ %sum.next.lcssa, %done ], [ %13, %nest.exit ]
  %bits.next.lcssa1 = phi i32 [ %bits.next.lcssa, %done ], [ %12, %nest.exit ]
  %both = sub i32 %sum.next.lcssa1, %bits.next.lcssa1
  br label %exit

exit:                                             ; preds = %done.joined, %entry
  %r = phi i32 [ 0, %entry ], [ %both, %done.joined ]
  ret i32 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.nest.done"}
!5 = distinct !{!5, !4}
