define i32 @change(i32 %arg, i32 %i) {
bb:
  %i1 = add i32 %arg, %i
  br label %bb1

bb1:                                              ; preds = %bb
  %i2 = mul i32 %i1, %i1
  ret i32 %i2
}
