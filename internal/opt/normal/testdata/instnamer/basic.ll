define i32 @change(i32 %0, i32 %i) {
  %2 = add i32 %0, %i
  br label %3
3:
  %4 = mul i32 %2, %2
  ret i32 %4
}
