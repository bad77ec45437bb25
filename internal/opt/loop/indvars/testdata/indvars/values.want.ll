target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define i8 @change_final_counter(i8 %n) {
entry:
  %0 = call i8 @llvm.umax.i8(i8 %n, i8 1)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw i8 %i, 1
  call void (...) @use(i8 0)
  %exitcond = icmp ne i8 %next, %0
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  %r = call i8 @llvm.umax.i8(i8 %n, i8 1)
  ret i8 %r
}

define i8 @change_step_is_frozen(i8 %n, i8 %d) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %stay = icmp ne i8 %i, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %0 = freeze i8 %d
  %1 = mul i8 %n, %0
  %r = add i8 %1, 1
  ret i8 %r
}

define i8 @keep_squaring(i8 %n, i8 %x) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %s = phi i8 [ %x, %entry ], [ %s.next, %loop ]
  %next = add i8 %i, 1
  %s.next = mul i8 %s, %s
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #1

attributes #0 = { nounwind willreturn }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; @change_step_is_frozen, loop %loop: indvars: replaced by a formula for its results
; @keep_squaring, loop %loop: indvars: the final value of %s.next is not known, because %s becomes (%s * %s) on each trip, which has no closed form
