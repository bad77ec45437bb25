target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_whole_numbers() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.int = phi i32 [ 0, %entry ], [ %next.int, %loop ]
  %i = sitofp i32 %i.int to double
  %next.int = add nuw nsw i32 %i.int, 2
  call void (...) @use(double %i)
  %stay = icmp samesign ult i32 %next.int, 100
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_fraction() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi double [ 0.000000e+00, %entry ], [ %next, %loop ]
  %next = fadd double %i, 5.000000e-01
  call void (...) @use(double %i)
  %stay = fcmp olt double %next, 4.000000e+00
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_past_exact_integers() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi float [ 0x416FFFFF40000000, %entry ], [ %next, %loop ]
  %next = fadd float %i, 3.000000e+00
  call void (...) @use(float %i)
  %stay = fcmp olt float %next, 0x41700000E0000000
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

attributes #0 = { nounwind willreturn }
