define i32 @change_own_result(i1 %c) {
  ret i32 0

dead:                                             ; preds = %dead.exit1
  br label %same

same:                                             ; preds = %dead
  br label %dead.exit

dead.exit:                                        ; preds = %same
  br i1 %c, label %same1, label %one

same1:                                            ; preds = %dead.exit
  br label %dead.exit1

one:                                              ; preds = %dead.exit
  br label %dead.exit1

dead.exit1:                                       ; preds = %same1, %one
  %y = phi i32 [ 1, %one ], [ poison, %same1 ]
  br label %dead
}
