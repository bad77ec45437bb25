define i8 @change_row(i8 %x, i8 %y, ptr %p) !prof !7 {
entry:
  %a = icmp ne i8 %x, 0
  %sum = add nuw i8 %y, 1
  %b = icmp eq i8 %sum, 7
  %0 = freeze i1 %a
  %1 = freeze i1 %b
  %2 = xor i1 %1, true
  %3 = and i1 %0, %2
  br i1 %3, label %entry.usual, label %entry.usual.rare, !prof !8

entry.usual:                                      ; preds = %entry
  br i1 true, label %first, label %middle, !prof !9

first:                                            ; preds = %entry.usual
  store i8 1, ptr %p
  br label %middle

middle:                                           ; preds = %entry.usual, %first
  %m = phi i8 [ 1, %entry.usual ], [ %x, %first ]
  br i1 false, label %second, label %out, !prof !10

second:                                           ; preds = %middle
  store i8 2, ptr %p
  br label %out

entry.usual.rare:                                 ; preds = %entry
  br i1 %a, label %first.rare, label %middle.rare, !prof !9

first.rare:                                       ; preds = %entry.usual.rare
  store i8 1, ptr %p
  br label %middle.rare

middle.rare:                                      ; preds = %first.rare, %entry.usual.rare
  %m.rare = phi i8 [ 1, %entry.usual.rare ], [ %x, %first.rare ]
  br i1 %b, label %second.rare, label %out, !prof !10

second.rare:                                      ; preds = %middle.rare
  store i8 2, ptr %p
  br label %out

out:                                              ; preds = %second.rare, %middle.rare, %second, %middle
  %m1 = phi i8 [ %m, %middle ], [ %m, %second ], [ %m.rare, %middle.rare ], [ %m.rare, %second.rare ]
  %r = add i8 %m1, %sum
  ret i8 %r
}

define void @keep_loaded_condition(i1 %a, ptr %p) !prof !7 {
  br i1 %a, label %first, label %middle, !prof !9

first:                                            ; preds = %0
  store i1 true, ptr %p
  br label %middle

middle:                                           ; preds = %first, %0
  %b = load i1, ptr %p
  br i1 %b, label %second, label %out, !prof !9

second:                                           ; preds = %middle
  br label %out

out:                                              ; preds = %second, %middle
  ret void
}

; Function Attrs: convergent
declare void @barrier() #0

; Function Attrs: convergent
define void @keep_convergent(i1 %a, i1 %b) #0 !prof !7 {
  br i1 %a, label %first, label %middle, !prof !9

first:                                            ; preds = %0
  br label %middle

middle:                                           ; preds = %first, %0
  call void @barrier()
  br i1 %b, label %second, label %out, !prof !9

second:                                           ; preds = %middle
  br label %out

out:                                              ; preds = %second, %middle
  ret void
}

define void @keep_cold(i1 %a, i1 %b) !prof !11 {
  br i1 %a, label %first, label %middle, !prof !9

first:                                            ; preds = %0
  br label %middle

middle:                                           ; preds = %first, %0
  br i1 %b, label %second, label %out, !prof !9

second:                                           ; preds = %middle
  br label %out

out:                                              ; preds = %second, %middle
  ret void
}

attributes #0 = { convergent }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"ProfileSummary", !1}
!1 = !{!2, !3}
!2 = !{!"ProfileFormat", !"InstrProf"}
!3 = !{!"DetailedSummary", !4}
!4 = !{!5, !6}
!5 = !{i32 990000, i64 100, i32 1}
!6 = !{i32 999999, i64 1, i32 2}
!7 = !{!"function_entry_count", i64 1000}
!8 = !{!"branch_weights", i32 1047528, i32 1048}
!9 = !{!"branch_weights", i32 1000, i32 1}
!10 = !{!"branch_weights", i32 0, i32 1000}
!11 = !{!"function_entry_count", i64 1}
