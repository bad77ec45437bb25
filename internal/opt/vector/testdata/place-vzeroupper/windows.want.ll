target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

define float @keep_saved_registers(ptr %a, i8 %n) #0 {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest

wide:                                             ; preds = %entry
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest

rest:                                             ; preds = %rest, %wide, %entry
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.000000e+00, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.000000e+00
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit

exit:                                             ; preds = %rest, %wide
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

attributes #0 = { "target-features"="+avx2" }
