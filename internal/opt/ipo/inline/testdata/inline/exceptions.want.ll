@type = external global i8

declare i32 @personality(...)

declare void @work(i32)

define internal void @cleans_up() personality ptr @personality {
entry:
  call void @work(i32 1)
  invoke void @work(i32 2)
          to label %done unwind label %cleanup

done:                                             ; preds = %entry
  ret void

cleanup:                                          ; preds = %entry
  %e = landingpad { ptr, i32 }
          cleanup
  call void @work(i32 3) #0
  resume { ptr, i32 } %e
}

define i32 @change_invoke() personality ptr @personality {
entry:
  invoke void @work(i32 0)
          to label %second unwind label %catch

second:                                           ; preds = %entry
  invoke void @work(i32 1)
          to label %second.cont unwind label %catch

second.cont:                                      ; preds = %second
  invoke void @work(i32 2)
          to label %done unwind label %cleanup

done:                                             ; preds = %second.cont
  br label %second.exit

cleanup:                                          ; preds = %second.cont
  %e = landingpad { ptr, i32 }
          cleanup
          catch ptr @type
  call void @work(i32 3) #0
  br label %catch.body

second.exit:                                      ; preds = %done
  br label %done1

done1:                                            ; preds = %second.exit
  ret i32 0

catch:                                            ; preds = %second, %entry
  %stage = phi i32 [ 1, %entry ], [ 2, %second ]
  %e1 = landingpad { ptr, i32 }
          catch ptr @type
  br label %catch.body

catch.body:                                       ; preds = %cleanup, %catch
  %e.body = phi { ptr, i32 } [ %e, %cleanup ], [ %e1, %catch ]
  %stage.body = phi i32 [ 2, %cleanup ], [ %stage, %catch ]
  ret i32 %stage.body
}

attributes #0 = { nounwind }
