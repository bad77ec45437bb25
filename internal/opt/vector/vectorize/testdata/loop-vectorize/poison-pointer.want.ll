define void @change_pointer_that_may_go_unused(ptr noundef %a, ptr %b, i64 noundef %n) {
entry:
  %0 = freeze ptr %b
  %1 = ptrtoint ptr %0 to i64
  %2 = ptrtoint ptr %a to i64
  %3 = sub i64 %1, %2
  %4 = add i64 %3, -1
  %5 = icmp uge i64 %4, 7
  %6 = icmp uge i64 %n, 2
  %7 = select i1 %6, i1 %5, i1 false
  br i1 %7, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %8 = urem i64 %n, 2
  %9 = sub i64 %n, %8
  br label %vector.body

vector.body:                                      ; preds = %lane.end1, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %18, %lane.end1 ]
  %10 = mul i64 %index, 4
  %11 = getelementptr i8, ptr %a, i64 %10
  %x.wide = load <2 x i32>, ptr %11, align 4
  %12 = extractelement <2 x i32> %x.wide, i64 0
  %13 = getelementptr i8, ptr %b, i64 %10
  %negative.wide = icmp slt <2 x i32> %x.wide, zeroinitializer
  %14 = extractelement <2 x i1> %negative.wide, i64 0
  br i1 %14, label %lane.if, label %lane.end

lane.if:                                          ; preds = %vector.body
  store i32 %12, ptr %13
  br label %lane.end

lane.end:                                         ; preds = %lane.if, %vector.body
  %15 = extractelement <2 x i32> %x.wide, i64 1
  %16 = getelementptr i8, ptr %13, i64 4
  %17 = extractelement <2 x i1> %negative.wide, i64 1
  br i1 %17, label %lane.if1, label %lane.end1

lane.if1:                                         ; preds = %lane.end
  store i32 %15, ptr %16
  br label %lane.end1

lane.end1:                                        ; preds = %lane.if1, %lane.end
  %18 = add nuw i64 %index, 2
  %19 = icmp eq i64 %18, %9
  br i1 %19, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %lane.end1
  %20 = icmp eq i64 %n, %9
  br i1 %20, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %9, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %copy, label %latch

copy:                                             ; preds = %loop
  %to = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %to
  br label %latch

latch:                                            ; preds = %copy, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %latch
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
