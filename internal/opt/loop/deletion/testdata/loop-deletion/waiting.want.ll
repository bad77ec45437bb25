; Function Attrs: nounwind willreturn memory(read)
declare i1 @poll() #0

; Function Attrs: nosync nounwind willreturn memory(read)
declare i1 @look() #1

; Function Attrs: convergent nounwind willreturn memory(none)
declare i1 @vote() #2

; Function Attrs: mustprogress
define void @keep_may_synchronise() #3 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %ready = call i1 @poll()
  br i1 %ready, label %done, label %loop

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: mustprogress
define void @keep_waits_for_other_lanes() #3 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %ready = call i1 @vote()
  br i1 %ready, label %done, label %loop

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: mustprogress
define void @change_cannot_wait() #3 {
entry:
  br label %done

done:                                             ; preds = %entry
  ret void
}

attributes #0 = { nounwind willreturn memory(read) }
attributes #1 = { nosync nounwind willreturn memory(read) }
attributes #2 = { convergent nounwind willreturn memory(none) }
attributes #3 = { mustprogress }
