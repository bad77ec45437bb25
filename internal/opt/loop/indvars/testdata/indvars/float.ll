target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define void @change_whole_numbers() {
entry:
  br label %loop

loop:
  %i = phi double [ 0.0, %entry ], [ %next, %loop ]
  %next = fadd double %i, 2.0
  call void (...) @use(double %i)
  %stay = fcmp olt double %next, 100.0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_fraction() {
entry:
  br label %loop

loop:
  %i = phi double [ 0.0, %entry ], [ %next, %loop ]
  %next = fadd double %i, 0.5
  call void (...) @use(double %i)
  %stay = fcmp olt double %next, 4.0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; Past 2^24 the sum is rounded.
define void @keep_past_exact_integers() {
entry:
  br label %loop

loop:
  %i = phi float [ 16777210.0, %entry ], [ %next, %loop ]
  %next = fadd float %i, 3.0
  call void (...) @use(float %i)
  %stay = fcmp olt float %next, 16777230.0
  br i1 %stay, label %loop, label %done

done:
  ret void
}
