target triple = "x86_64-pc-windows-msvc"

; Ten of the registers belong to the caller.
define float @keep_saved_registers(ptr %a, i8 %n) "target-features"="+avx2" {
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
