define void @keep_in_cleanup(ptr %s, ptr %length) personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work()
          to label %done unwind label %cleanup

cleanup:                                          ; preds = %entry
  %pad = cleanuppad within none []
  br label %loop

loop:                                             ; preds = %loop, %cleanup
  %i = phi i64 [ 0, %cleanup ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %s, i64 %i
  %c = load i8, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i8 %c, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %n = phi i64 [ %i, %loop ]
  store i64 %n, ptr %length
  cleanupret from %pad unwind to caller

done:                                             ; preds = %entry
  ret void
}

declare void @work()

declare i32 @__CxxFrameHandler3(...)
