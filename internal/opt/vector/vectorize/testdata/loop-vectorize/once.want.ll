target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_fill(ptr %b, i32 %start) #0 {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = freeze <8 x i32> splat (i32 12345)
  %1 = freeze i32 %start
  %2 = insertelement <8 x i32> zeroinitializer, i32 %1, i64 7
  %3 = shufflevector <8 x i32> %2, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %4 = mul <8 x i32> %3, splat (i32 1103515245)
  %5 = add <8 x i32> %4, %0
  %6 = shufflevector <8 x i32> %2, <8 x i32> %5, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %7 = mul <8 x i32> %6, splat (i32 -1029531031)
  %8 = add <8 x i32> %7, %5
  %9 = shufflevector <8 x i32> %2, <8 x i32> %8, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %10 = mul <8 x i32> %9, splat (i32 -301564143)
  %11 = add <8 x i32> %10, %8
  %12 = mul <8 x i32> %2, splat (i32 -807543007)
  %13 = add <8 x i32> %12, %11
  %14 = shufflevector <8 x i32> %0, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %15 = mul <8 x i32> %14, splat (i32 1103515245)
  %16 = add <8 x i32> %15, %0
  %17 = shufflevector <8 x i32> %5, <8 x i32> %16, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %18 = mul <8 x i32> %17, splat (i32 -1029531031)
  %19 = add <8 x i32> %18, %16
  %20 = shufflevector <8 x i32> %8, <8 x i32> %19, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %21 = mul <8 x i32> %20, splat (i32 -301564143)
  %22 = add <8 x i32> %21, %19
  %23 = mul <8 x i32> %13, splat (i32 -807543007)
  %24 = add <8 x i32> %23, %22
  %25 = shufflevector <8 x i32> %0, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %26 = mul <8 x i32> %25, splat (i32 1103515245)
  %27 = add <8 x i32> %26, %0
  %28 = shufflevector <8 x i32> %16, <8 x i32> %27, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %29 = mul <8 x i32> %28, splat (i32 -1029531031)
  %30 = add <8 x i32> %29, %27
  %31 = shufflevector <8 x i32> %19, <8 x i32> %30, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %32 = mul <8 x i32> %31, splat (i32 -301564143)
  %33 = add <8 x i32> %32, %30
  %34 = mul <8 x i32> %24, splat (i32 -807543007)
  %35 = add <8 x i32> %34, %33
  %36 = shufflevector <8 x i32> %0, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %37 = mul <8 x i32> %36, splat (i32 1103515245)
  %38 = add <8 x i32> %37, %0
  %39 = shufflevector <8 x i32> %27, <8 x i32> %38, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %40 = mul <8 x i32> %39, splat (i32 -1029531031)
  %41 = add <8 x i32> %40, %38
  %42 = shufflevector <8 x i32> %30, <8 x i32> %41, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %43 = mul <8 x i32> %42, splat (i32 -301564143)
  %44 = add <8 x i32> %43, %41
  %45 = mul <8 x i32> %35, splat (i32 -807543007)
  %46 = add <8 x i32> %45, %44
  %47 = shufflevector <8 x i32> zeroinitializer, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %48 = mul <8 x i32> %47, splat (i32 1103515245)
  %49 = add <8 x i32> %48, %0
  %50 = shufflevector <8 x i32> zeroinitializer, <8 x i32> %49, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %51 = mul <8 x i32> %50, splat (i32 -1029531031)
  %52 = add <8 x i32> %51, %49
  %53 = shufflevector <8 x i32> zeroinitializer, <8 x i32> %52, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %54 = mul <8 x i32> %53, splat (i32 -301564143)
  %55 = add <8 x i32> %54, %52
  %56 = add <8 x i32> zeroinitializer, %55
  %57 = shufflevector <8 x i32> %0, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %58 = mul <8 x i32> %57, splat (i32 1103515245)
  %59 = add <8 x i32> %58, %0
  %60 = shufflevector <8 x i32> %49, <8 x i32> %59, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %61 = mul <8 x i32> %60, splat (i32 -1029531031)
  %62 = add <8 x i32> %61, %59
  %63 = shufflevector <8 x i32> %52, <8 x i32> %62, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %64 = mul <8 x i32> %63, splat (i32 -301564143)
  %65 = add <8 x i32> %64, %62
  %66 = mul <8 x i32> %56, splat (i32 -807543007)
  %67 = add <8 x i32> %66, %65
  %68 = shufflevector <8 x i32> %0, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %69 = mul <8 x i32> %68, splat (i32 1103515245)
  %70 = add <8 x i32> %69, %0
  %71 = shufflevector <8 x i32> %59, <8 x i32> %70, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %72 = mul <8 x i32> %71, splat (i32 -1029531031)
  %73 = add <8 x i32> %72, %70
  %74 = shufflevector <8 x i32> %62, <8 x i32> %73, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %75 = mul <8 x i32> %74, splat (i32 -301564143)
  %76 = add <8 x i32> %75, %73
  %77 = mul <8 x i32> %67, splat (i32 -807543007)
  %78 = add <8 x i32> %77, %76
  %79 = shufflevector <8 x i32> %0, <8 x i32> %0, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %80 = mul <8 x i32> %79, splat (i32 1103515245)
  %81 = add <8 x i32> %80, %0
  %82 = shufflevector <8 x i32> %70, <8 x i32> %81, <8 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %83 = mul <8 x i32> %82, splat (i32 -1029531031)
  %84 = add <8 x i32> %83, %81
  %85 = shufflevector <8 x i32> %73, <8 x i32> %84, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %86 = mul <8 x i32> %85, splat (i32 -301564143)
  %87 = add <8 x i32> %86, %84
  %88 = mul <8 x i32> %78, splat (i32 -807543007)
  %89 = add <8 x i32> %88, %87
  %90 = extractelement <8 x i32> %89, i64 7
  %91 = insertelement <8 x i32> poison, i32 %90, i64 0
  %92 = shufflevector <8 x i32> %91, <8 x i32> poison, <8 x i32> zeroinitializer
  %93 = insertelement <8 x i32> poison, i32 %start, i64 7
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %94 = phi <8 x i32> [ %93, %vector.ph ], [ %95, %vector.body ]
  %95 = phi <8 x i32> [ %46, %vector.ph ], [ %117, %vector.body ]
  %96 = phi <8 x i32> [ %35, %vector.ph ], [ %115, %vector.body ]
  %97 = phi <8 x i32> [ %24, %vector.ph ], [ %113, %vector.body ]
  %98 = phi <8 x i32> [ %13, %vector.ph ], [ %111, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %108, %vector.body ]
  %99 = mul i64 %index, 4
  %100 = getelementptr i8, ptr %b, i64 %99
  store <8 x i32> %98, ptr %100, align 4
  %101 = getelementptr i8, ptr %100, i64 32
  store <8 x i32> %97, ptr %101, align 4
  %102 = getelementptr i8, ptr %100, i64 64
  store <8 x i32> %96, ptr %102, align 4
  %103 = getelementptr i8, ptr %100, i64 96
  store <8 x i32> %95, ptr %103, align 4
  %104 = shufflevector <8 x i32> %94, <8 x i32> %98, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %105 = shufflevector <8 x i32> %98, <8 x i32> %97, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %106 = shufflevector <8 x i32> %97, <8 x i32> %96, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %107 = shufflevector <8 x i32> %96, <8 x i32> %95, <8 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %108 = add nuw i64 %index, 32
  %109 = icmp eq i64 %108, 256
  %110 = mul <8 x i32> %98, splat (i32 -1959914367)
  %111 = add <8 x i32> %110, %92
  %112 = mul <8 x i32> %97, splat (i32 -1959914367)
  %113 = add <8 x i32> %112, %92
  %114 = mul <8 x i32> %96, splat (i32 -1959914367)
  %115 = add <8 x i32> %114, %92
  %116 = mul <8 x i32> %95, splat (i32 -1959914367)
  %117 = add <8 x i32> %116, %92
  br i1 %109, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %118 = phi <8 x i32> [ %95, %vector.body ]
  %119 = extractelement <8 x i32> %118, i64 7
  br label %exit

exit:                                             ; preds = %middle.block
  ret void
}

define void @main(ptr %b, i32 %start) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %scaled = mul i32 %h, 1103515245
  %r = add i32 %scaled, 12345
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 256
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

attributes #0 = { "target-cpu"="x86-64-v3" }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
; @change_fill, loop %loop: loop-vectorize: vectorised with 8 lanes, interleaved 4 times, with a generator
; @main, loop %loop: loop-vectorize: it makes too few trips in the whole program to be worth its size in vectors, with a generator
