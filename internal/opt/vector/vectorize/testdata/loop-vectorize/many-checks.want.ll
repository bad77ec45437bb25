target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_long_sum(ptr %out, ptr %in0, ptr %in1, ptr %in2, ptr %in3, ptr %in4, ptr %in5, ptr %in6, ptr %in7, ptr %in8, ptr %in9, ptr %in10, ptr %in11, ptr %in12, ptr %in13, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 14
  br i1 %1, label %entry.check, label %scalar.ph

entry.check:                                      ; preds = %entry
  %2 = ptrtoint ptr %out to i64
  %3 = ptrtoint ptr %in13 to i64
  %4 = sub i64 %2, %3
  %5 = add i64 %4, -1
  %6 = icmp uge i64 %5, 15
  %7 = ptrtoint ptr %in12 to i64
  %8 = sub i64 %2, %7
  %9 = add i64 %8, -1
  %10 = icmp uge i64 %9, 15
  %11 = ptrtoint ptr %in11 to i64
  %12 = sub i64 %2, %11
  %13 = add i64 %12, -1
  %14 = icmp uge i64 %13, 15
  %15 = ptrtoint ptr %in10 to i64
  %16 = sub i64 %2, %15
  %17 = add i64 %16, -1
  %18 = icmp uge i64 %17, 15
  %19 = ptrtoint ptr %in9 to i64
  %20 = sub i64 %2, %19
  %21 = add i64 %20, -1
  %22 = icmp uge i64 %21, 15
  %23 = ptrtoint ptr %in8 to i64
  %24 = sub i64 %2, %23
  %25 = add i64 %24, -1
  %26 = icmp uge i64 %25, 15
  %27 = ptrtoint ptr %in7 to i64
  %28 = sub i64 %2, %27
  %29 = add i64 %28, -1
  %30 = icmp uge i64 %29, 15
  %31 = ptrtoint ptr %in6 to i64
  %32 = sub i64 %2, %31
  %33 = add i64 %32, -1
  %34 = icmp uge i64 %33, 15
  %35 = ptrtoint ptr %in5 to i64
  %36 = sub i64 %2, %35
  %37 = add i64 %36, -1
  %38 = icmp uge i64 %37, 15
  %39 = ptrtoint ptr %in4 to i64
  %40 = sub i64 %2, %39
  %41 = add i64 %40, -1
  %42 = icmp uge i64 %41, 15
  %43 = ptrtoint ptr %in3 to i64
  %44 = sub i64 %2, %43
  %45 = add i64 %44, -1
  %46 = icmp uge i64 %45, 15
  %47 = ptrtoint ptr %in2 to i64
  %48 = sub i64 %2, %47
  %49 = add i64 %48, -1
  %50 = icmp uge i64 %49, 15
  %51 = ptrtoint ptr %in0 to i64
  %52 = sub i64 %2, %51
  %53 = add i64 %52, -1
  %54 = icmp uge i64 %53, 15
  %55 = ptrtoint ptr %in1 to i64
  %56 = sub i64 %2, %55
  %57 = add i64 %56, -1
  %58 = icmp uge i64 %57, 15
  %59 = and i1 %54, %58
  %60 = and i1 %50, %59
  %61 = and i1 %46, %60
  %62 = and i1 %42, %61
  %63 = and i1 %38, %62
  %64 = and i1 %34, %63
  %65 = and i1 %30, %64
  %66 = and i1 %26, %65
  %67 = and i1 %22, %66
  %68 = and i1 %18, %67
  %69 = and i1 %14, %68
  %70 = and i1 %10, %69
  %71 = and i1 %6, %70
  br i1 %71, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry.check
  %72 = urem i64 %0, 4
  %73 = sub i64 %0, %72
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %90, %vector.body ]
  %74 = mul i64 %index, 4
  %75 = getelementptr i8, ptr %in0, i64 %74
  %s0.wide = load <4 x i32>, ptr %75, align 4
  %76 = getelementptr i8, ptr %in1, i64 %74
  %x1.wide = load <4 x i32>, ptr %76, align 4
  %77 = getelementptr i8, ptr %in2, i64 %74
  %x2.wide = load <4 x i32>, ptr %77, align 4
  %78 = getelementptr i8, ptr %in3, i64 %74
  %x3.wide = load <4 x i32>, ptr %78, align 4
  %79 = getelementptr i8, ptr %in4, i64 %74
  %x4.wide = load <4 x i32>, ptr %79, align 4
  %80 = getelementptr i8, ptr %in5, i64 %74
  %x5.wide = load <4 x i32>, ptr %80, align 4
  %81 = getelementptr i8, ptr %in6, i64 %74
  %x6.wide = load <4 x i32>, ptr %81, align 4
  %82 = getelementptr i8, ptr %in7, i64 %74
  %x7.wide = load <4 x i32>, ptr %82, align 4
  %83 = getelementptr i8, ptr %in8, i64 %74
  %x8.wide = load <4 x i32>, ptr %83, align 4
  %84 = getelementptr i8, ptr %in9, i64 %74
  %x9.wide = load <4 x i32>, ptr %84, align 4
  %85 = getelementptr i8, ptr %in10, i64 %74
  %x10.wide = load <4 x i32>, ptr %85, align 4
  %86 = getelementptr i8, ptr %in11, i64 %74
  %x11.wide = load <4 x i32>, ptr %86, align 4
  %87 = getelementptr i8, ptr %in12, i64 %74
  %x12.wide = load <4 x i32>, ptr %87, align 4
  %88 = getelementptr i8, ptr %in13, i64 %74
  %x13.wide = load <4 x i32>, ptr %88, align 4
  %s1.wide = add <4 x i32> %s0.wide, %x1.wide
  %s2.wide = add <4 x i32> %s1.wide, %x2.wide
  %s3.wide = add <4 x i32> %s2.wide, %x3.wide
  %s4.wide = add <4 x i32> %s3.wide, %x4.wide
  %s5.wide = add <4 x i32> %s4.wide, %x5.wide
  %s6.wide = add <4 x i32> %s5.wide, %x6.wide
  %s7.wide = add <4 x i32> %s6.wide, %x7.wide
  %s8.wide = add <4 x i32> %s7.wide, %x8.wide
  %s9.wide = add <4 x i32> %s8.wide, %x9.wide
  %s10.wide = add <4 x i32> %s9.wide, %x10.wide
  %s11.wide = add <4 x i32> %s10.wide, %x11.wide
  %s12.wide = add <4 x i32> %s11.wide, %x12.wide
  %s13.wide = add <4 x i32> %s12.wide, %x13.wide
  %89 = getelementptr i8, ptr %out, i64 %74
  store <4 x i32> %s13.wide, ptr %89, align 4
  %90 = add nuw i64 %index, 4
  %91 = icmp eq i64 %90, %73
  br i1 %91, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %92 = icmp eq i64 %0, %73
  br i1 %92, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %entry, %entry.check, %middle.block
  %i.resume = phi i64 [ 0, %entry.check ], [ %73, %middle.block ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %s0.at = getelementptr inbounds i32, ptr %in0, i64 %i
  %s0 = load i32, ptr %s0.at
  %x1.at = getelementptr inbounds i32, ptr %in1, i64 %i
  %x1 = load i32, ptr %x1.at
  %s1 = add i32 %s0, %x1
  %x2.at = getelementptr inbounds i32, ptr %in2, i64 %i
  %x2 = load i32, ptr %x2.at
  %s2 = add i32 %s1, %x2
  %x3.at = getelementptr inbounds i32, ptr %in3, i64 %i
  %x3 = load i32, ptr %x3.at
  %s3 = add i32 %s2, %x3
  %x4.at = getelementptr inbounds i32, ptr %in4, i64 %i
  %x4 = load i32, ptr %x4.at
  %s4 = add i32 %s3, %x4
  %x5.at = getelementptr inbounds i32, ptr %in5, i64 %i
  %x5 = load i32, ptr %x5.at
  %s5 = add i32 %s4, %x5
  %x6.at = getelementptr inbounds i32, ptr %in6, i64 %i
  %x6 = load i32, ptr %x6.at
  %s6 = add i32 %s5, %x6
  %x7.at = getelementptr inbounds i32, ptr %in7, i64 %i
  %x7 = load i32, ptr %x7.at
  %s7 = add i32 %s6, %x7
  %x8.at = getelementptr inbounds i32, ptr %in8, i64 %i
  %x8 = load i32, ptr %x8.at
  %s8 = add i32 %s7, %x8
  %x9.at = getelementptr inbounds i32, ptr %in9, i64 %i
  %x9 = load i32, ptr %x9.at
  %s9 = add i32 %s8, %x9
  %x10.at = getelementptr inbounds i32, ptr %in10, i64 %i
  %x10 = load i32, ptr %x10.at
  %s10 = add i32 %s9, %x10
  %x11.at = getelementptr inbounds i32, ptr %in11, i64 %i
  %x11 = load i32, ptr %x11.at
  %s11 = add i32 %s10, %x11
  %x12.at = getelementptr inbounds i32, ptr %in12, i64 %i
  %x12 = load i32, ptr %x12.at
  %s12 = add i32 %s11, %x12
  %x13.at = getelementptr inbounds i32, ptr %in13, i64 %i
  %x13 = load i32, ptr %x13.at
  %s13 = add i32 %s12, %x13
  %out.at = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 %s13, ptr %out.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @keep_many_copies(ptr %in0, ptr %out0, ptr %in1, ptr %out1, ptr %in2, ptr %out2, ptr %in3, ptr %out3, ptr %in4, ptr %out4, ptr %in5, ptr %out5, ptr %in6, ptr %out6, ptr %in7, ptr %out7, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x0.at = getelementptr inbounds i64, ptr %in0, i64 %i
  %x0 = load i64, ptr %x0.at
  %out0.at = getelementptr inbounds i64, ptr %out0, i64 %i
  store i64 %x0, ptr %out0.at
  %x1.at = getelementptr inbounds i64, ptr %in1, i64 %i
  %x1 = load i64, ptr %x1.at
  %out1.at = getelementptr inbounds i64, ptr %out1, i64 %i
  store i64 %x1, ptr %out1.at
  %x2.at = getelementptr inbounds i64, ptr %in2, i64 %i
  %x2 = load i64, ptr %x2.at
  %out2.at = getelementptr inbounds i64, ptr %out2, i64 %i
  store i64 %x2, ptr %out2.at
  %x3.at = getelementptr inbounds i64, ptr %in3, i64 %i
  %x3 = load i64, ptr %x3.at
  %out3.at = getelementptr inbounds i64, ptr %out3, i64 %i
  store i64 %x3, ptr %out3.at
  %x4.at = getelementptr inbounds i64, ptr %in4, i64 %i
  %x4 = load i64, ptr %x4.at
  %out4.at = getelementptr inbounds i64, ptr %out4, i64 %i
  store i64 %x4, ptr %out4.at
  %x5.at = getelementptr inbounds i64, ptr %in5, i64 %i
  %x5 = load i64, ptr %x5.at
  %out5.at = getelementptr inbounds i64, ptr %out5, i64 %i
  store i64 %x5, ptr %out5.at
  %x6.at = getelementptr inbounds i64, ptr %in6, i64 %i
  %x6 = load i64, ptr %x6.at
  %out6.at = getelementptr inbounds i64, ptr %out6, i64 %i
  store i64 %x6, ptr %out6.at
  %x7.at = getelementptr inbounds i64, ptr %in7, i64 %i
  %x7 = load i64, ptr %x7.at
  %out7.at = getelementptr inbounds i64, ptr %out7, i64 %i
  store i64 %x7, ptr %out7.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
; @change_long_sum, loop %loop: loop-vectorize: vectorised with 4 lanes, behind a run-time check for overlap
; @keep_many_copies, loop %loop: loop-vectorize: the store to %out0.at may touch the same memory as %x0, and that takes more run-time checks than the loop is likely to win back; if they never overlap, a noalias (restrict) parameter would say so
