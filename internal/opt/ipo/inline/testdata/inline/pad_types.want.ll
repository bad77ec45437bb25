define void @keep_invoke() personality ptr @personality {
  invoke void @narrow()
          to label %done unwind label %pad

done:                                             ; preds = %0
  ret void

pad:                                              ; preds = %0
  %e = landingpad { ptr, i32 }
          cleanup
  call void @work()
  resume { ptr, i32 } %e
}

define void @keep_call() personality ptr @personality {
  call void @narrow()
  invoke void @work()
          to label %done unwind label %pad

done:                                             ; preds = %0
  ret void

pad:                                              ; preds = %0
  %e = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %e
}

define void @change_without_pads() personality ptr @personality {
  invoke void @work()
          to label %done unwind label %pad

done:                                             ; preds = %0
  br label %1

pad:                                              ; preds = %0
  %e = landingpad i32
          cleanup
  resume i32 %e

1:                                                ; preds = %done
  ret void
}

define void @narrow() personality ptr @personality {
  invoke void @work()
          to label %done unwind label %pad

done:                                             ; preds = %0
  ret void

pad:                                              ; preds = %0
  %e = landingpad i32
          cleanup
  resume i32 %e
}

declare void @work()

declare i32 @personality(...)
