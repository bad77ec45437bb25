; ModuleID = 'instructions.ll'

define i32 @arithmetic(i32 %x, float %f, <4 x i32> %v, <vscale x 2 x i64> %s, ptr %p) {
entry:
  %0 = add nuw nsw i32 %x, 1
  %1 = udiv exact i32 %0, 3
  %"a b" = or disjoint i32 %1, 8
  %2 = fadd fast float %f, 1.000000e+00
  %3 = fneg nnan nsz float %2
  %4 = icmp samesign ult i32 %x, %"a b"
  %5 = fcmp ninf uno float %3, %f
  %6 = select i1 %4, i1 %5, i1 false
  %7 = trunc nuw i32 %x to i8
  %8 = zext nneg i8 %7 to i64
  %9 = getelementptr nusw { i8, [4 x i32] }, ptr %p, i64 %8, i32 1, i64 2
  %10 = ptrtoaddr ptr %9 to i64
  %11 = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 3, i32 poison>
  %12 = insertelement <vscale x 2 x i64> %s, i64 %10, i32 0
  %13 = extractelement <2 x i32> %11, i64 0
  %14 = insertvalue { i8, { i32 } } poison, i32 %13, 1, 0
  %15 = extractvalue { i8, { i32 } } %14, 1
  %16 = freeze i32 %13
  %17 = va_arg ptr %p, i32
  switch i32 %16, label %loop [
    i32 0, label %done
    i32 -5, label %loop
  ], !prof !0

loop:                                             ; preds = %loop, %entry, %entry
  %i = phi i32 [ 0, %entry ], [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  br i1 %6, label %loop, label %done, !llvm.loop !1

dead:                                             ; No predecessors!
  %self = add i32 %self, 1
  indirectbr ptr %p, [label %done]

done:                                             ; preds = %dead, %loop, %entry
  ret i32 %17
}

define void @memory(ptr %p, i64 %n) {
  %1 = alloca i32
  %2 = alloca inalloca i8, i64 %n, align 16, addrspace(5)
  %3 = load i32, ptr %p
  %4 = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !range !2, !custom !3
  store volatile i32 %4, ptr %1, align 2
  %5 = cmpxchg weak ptr %p, i32 %3, i32 0 acq_rel monotonic, align 4
  %6 = atomicrmw volatile umax ptr %p, i32 1 seq_cst
  fence syncscope("singlethread") release
  %7 = tail call nnan coldcc noundef float (i32, ...) %p(i32 signext 1, double 2.000000e+00) #0 [ "deopt"(i32 %6), "empty"() ]
  %8 = call i32 asm sideeffect inteldialect "mov $0, $1", "=r,r,~{memory}"(i32 %6)
  callbr void asm "", "!i"()
          to label %9 [label %9]

9:                                                ; preds = %0, %0
  unreachable
}

define void @forwards(i32 %x, ...) {
  musttail call void (i32, ...) @forwards(i32 %x, ...)
  ret void
}

define void @landing(ptr %f) personality ptr @landing {
  invoke void %f()
          to label %ok unwind label %pad

ok:                                               ; preds = %0
  ret void

pad:                                              ; preds = %0
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [1 x ptr] [ptr @landing]
  resume { ptr, i32 } %caught
}

define void @funclets(ptr %f) personality ptr @funclets {
  invoke void %f()
          to label %ok unwind label %dispatch

dispatch:                                         ; preds = %0
  %switch = catchswitch within none [label %handler] unwind label %tidy

handler:                                          ; preds = %dispatch
  %catch = catchpad within %switch [ptr null, i32 64]
  catchret from %catch to label %ok

tidy:                                             ; preds = %dispatch
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller

ok:                                               ; preds = %handler, %0
  ret void
}

attributes #0 = { nounwind }

!0 = !{!"branch_weights", i32 1, i32 2, i32 3}
!1 = distinct !{!1}
!2 = !{i32 0, i32 10}
!3 = !{}
