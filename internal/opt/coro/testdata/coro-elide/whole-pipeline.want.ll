; Function Attrs: nounwind
define void @change_to_three_calls() local_unnamed_addr #0 {
begin:
  tail call void @use(i32 4) #0
  tail call void @use(i32 5) #0
  tail call void @use(i32 6) #0
  ret void
}

declare void @use(i32)

attributes #0 = { nounwind }
