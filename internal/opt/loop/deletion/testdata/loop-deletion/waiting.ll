declare i1 @poll() nounwind willreturn memory(read)
declare i1 @look() nosync nounwind willreturn memory(read)
declare i1 @vote() convergent nounwind willreturn memory(none)

define void @keep_may_synchronise() mustprogress {
entry:
  br label %loop
loop:
  %ready = call i1 @poll()
  br i1 %ready, label %done, label %loop
done:
  ret void
}

define void @keep_waits_for_other_lanes() mustprogress {
entry:
  br label %loop
loop:
  %ready = call i1 @vote()
  br i1 %ready, label %done, label %loop
done:
  ret void
}

define void @change_cannot_wait() mustprogress {
entry:
  br label %loop
loop:
  %ready = call i1 @look()
  br i1 %ready, label %done, label %loop
done:
  ret void
}
