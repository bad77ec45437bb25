declare i32 @personality(...)

declare void @may_throw()

define void @change_exception_passed_on(i1 %c) personality ptr @personality {
entry:
  invoke void @may_throw()
          to label %next unwind label %first

next:                                             ; preds = %entry
  invoke void @may_throw()
          to label %last unwind label %second

last:                                             ; preds = %next
  invoke void @may_throw()
          to label %done unwind label %third

done:                                             ; preds = %last
  ret void

first:                                            ; preds = %entry
  %a = landingpad { ptr, i32 }
          cleanup
  br label %join

second:                                           ; preds = %next
  %b = landingpad { ptr, i32 }
          cleanup
  br i1 %c, label %destroy, label %join

destroy:                                          ; preds = %second
  call void @may_throw()
  br label %join

join:                                             ; preds = %destroy, %second, %first
  %object.in = phi { ptr, i32 } [ %a, %first ], [ %b, %second ], [ %b, %destroy ]
  call void @may_throw()
  br label %leave

third:                                            ; preds = %last
  %d = landingpad { ptr, i32 }
          cleanup
  br label %leave

leave:                                            ; preds = %third, %join
  %any.object.in = phi { ptr, i32 } [ %object.in, %join ], [ %d, %third ]
  resume { ptr, i32 } %any.object.in
}
