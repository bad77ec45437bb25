target triple = "x86_64-linux-gnu"

declare void @other()
declare void @llvm.x86.avx.vzeroupper() nounwind

; Each way out of the wide code has one, and the way around it none.
define float @change_both_ways_out(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; There is no such instruction.
define float @keep_without_avx(ptr %a, i8 %n) {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; The upper halves are not used.
define float @keep_narrow(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <4 x float>, ptr %a, align 4
  %first = extractelement <4 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; The user wants none.
define float @keep_turned_off(ptr %a, i8 %n) "target-features"="+avx2,-vzeroupper" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; This core needs none.
define float @keep_knights_landing(ptr %a, i8 %n) "target-cpu"="knl" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; Two are larger than one.
define float @keep_for_size(ptr %a, i8 %n) optsize "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; The caller's registers would have to be saved.
define win64cc float @keep_saved_registers(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; A call costs more.
define float @keep_call(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  call void @other()
  ret float %r
}

; It has one.
define float @keep_cleared(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  call void @llvm.x86.avx.vzeroupper()
  ret float %r
}

; The way around does next to nothing.
define float @keep_no_scalar_loop(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  ret float %r
}

; Every path ends in wide code.
define float @keep_more_wide_code(ptr %a, i8 %n) "target-features"="+avx2" {
entry:
  %long = icmp ugt i8 %n, 7
  br i1 %long, label %wide, label %rest
wide:
  %v = load <8 x float>, ptr %a, align 4
  %first = extractelement <8 x float> %v, i32 3
  %whole = icmp eq i8 %n, 8
  br i1 %whole, label %exit, label %rest
rest:
  %i = phi i8 [ 0, %entry ], [ 8, %wide ], [ %next, %rest ]
  %s = phi float [ 0.0, %entry ], [ %first, %wide ], [ %t, %rest ]
  %t = fadd float %s, 1.0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %rest, label %exit
exit:
  %r = phi float [ %first, %wide ], [ %t, %rest ]
  store <8 x float> zeroinitializer, ptr %a, align 4
  ret float %r
}
