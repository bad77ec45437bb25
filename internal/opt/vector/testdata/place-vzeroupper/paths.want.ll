target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare void @other()

; Function Attrs: nounwind
declare void @llvm.x86.avx.vzeroupper() #0

define float @change_both_ways_out(ptr %a, i8 %n) #1 {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest

wide:                                             ; preds = %entry
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit.edge, label %rest.edge

rest.edge:                                        ; preds = %wide
  call void @llvm.x86.avx.vzeroupper()
  br label %rest

exit.edge:                                        ; preds = %wide
  call void @llvm.x86.avx.vzeroupper()
  br label %exit

rest:                                             ; preds = %rest.edge, %rest, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %rest ], [ 8, %rest.edge ]
  %s = phi float [ 0.000000e+00, %entry ], [ %t, %rest ], [ %first, %rest.edge ]
  %t = fadd float %s, 1.000000e+00
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit

exit:                                             ; preds = %exit.edge, %rest
  %r = phi float [ %t, %rest ], [ %first, %exit.edge ]
  ret float %r
}

define float @keep_without_avx(ptr %a, i8 %n) {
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

define float @keep_narrow(ptr %a, i8 %n) #1 {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest

wide:                                             ; preds = %entry
  %v = load <4 x float>, ptr %a, align 4
  %first = extractelement <4 x float> %v, i32 3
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

define float @keep_turned_off(ptr %a, i8 %n) #2 {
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

define float @keep_knights_landing(ptr %a, i8 %n) #3 {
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

; Function Attrs: optsize
define float @keep_for_size(ptr %a, i8 %n) #4 {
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

define win64cc float @keep_saved_registers(ptr %a, i8 %n) #1 {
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

define float @keep_call(ptr %a, i8 %n) #1 {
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
  call void @other()
  ret float %r
}

define float @keep_cleared(ptr %a, i8 %n) #1 {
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
  call void @llvm.x86.avx.vzeroupper()
  ret float %r
}

define float @keep_no_scalar_loop(ptr %a, i8 %n) #1 {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest

wide:                                             ; preds = %entry
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest

rest:                                             ; preds = %wide, %entry
  %i = phi i8 [ 0, %entry ], [ 8, %wide ]
  %s = phi float [ 0.000000e+00, %entry ], [ %first, %wide ]
  %t = fadd float %s, 1.000000e+00
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br label %exit

exit:                                             ; preds = %rest, %wide
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

define float @keep_more_wide_code(ptr %a, i8 %n) #1 {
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
  store <8 x float> zeroinitializer, ptr %a, align 4
  ret float %r
}

attributes #0 = { nounwind }
attributes #1 = { "target-features"="+avx2" }
attributes #2 = { "target-features"="+avx2,-vzeroupper" }
attributes #3 = { "target-cpu"="knl" }
attributes #4 = { optsize "target-features"="+avx2" }
