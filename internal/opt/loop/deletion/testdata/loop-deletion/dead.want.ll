target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_counted(ptr %p, i32 %n) {
entry:
  br label %done

done:                                             ; preds = %entry
  ret void
}

; Function Attrs: mustprogress
define void @change_must_progress(ptr %p) #1 {
entry:
  br label %done

done:                                             ; preds = %entry
  ret void
}

define i32 @change_invariant_result(i32 %n) {
entry:
  %x = mul i32 %n, 3
  br label %done

done:                                             ; preds = %entry
  %r = phi i32 [ %x, %entry ]
  ret i32 %r
}

define void @change_never_goes_round(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %entry
  %i = phi i32 [ 0, %entry ]
  call void (...) @use(i32 %i)
  br label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_leaves_on_first_values(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %entry
  %i = phi i32 [ 0, %entry ]
  %next = add i32 %i, 1
  %x = mul i32 %i, %n
  %y = and i32 %x, %n
  call void (...) @use(i32 %y)
  br label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_endless(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 2
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_store(ptr %p, i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  store i32 %i, ptr %p
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

attributes #0 = { nounwind willreturn }
attributes #1 = { mustprogress }
; @change_counted, loop %loop: loop-deletion: deleted, since it has no effect
; @change_must_progress, loop %loop: loop-deletion: deleted, since it has no effect
; @change_invariant_result, loop %loop: loop-deletion: deleted, since it has no effect
; @change_never_goes_round, loop %loop: loop-deletion: no longer a loop, since it never goes round
; @change_leaves_on_first_values, loop %loop: loop-deletion: no longer a loop, since it never goes round
; @keep_endless, loop %loop: loop-deletion: %loop may never end: steps of 2 may pass %n without landing on it
; @keep_store, loop %loop: loop-deletion: the store to %p has an effect
