declare i32 @personality(...)
declare void @may_throw()

; Two edges bring the second pad's members, and the first join leads to another.
define void @change_exception_passed_on(i1 %c) personality ptr @personality {
entry:
  invoke void @may_throw() to label %next unwind label %first
next:
  invoke void @may_throw() to label %last unwind label %second
last:
  invoke void @may_throw() to label %done unwind label %third
done:
  ret void
first:
  %a = landingpad { ptr, i32 } cleanup
  %a.0 = extractvalue { ptr, i32 } %a, 0
  %a.1 = extractvalue { ptr, i32 } %a, 1
  br label %join
second:
  %b = landingpad { ptr, i32 } cleanup
  %b.0 = extractvalue { ptr, i32 } %b, 0
  %b.1 = extractvalue { ptr, i32 } %b, 1
  br i1 %c, label %destroy, label %join
destroy:
  call void @may_throw()
  br label %join
join:
  %object = phi ptr [ %a.0, %first ], [ %b.0, %second ], [ %b.0, %destroy ]
  %selector = phi i32 [ %a.1, %first ], [ %b.1, %second ], [ %b.1, %destroy ]
  call void @may_throw()
  br label %leave
third:
  %d = landingpad { ptr, i32 } cleanup
  %d.0 = extractvalue { ptr, i32 } %d, 0
  %d.1 = extractvalue { ptr, i32 } %d, 1
  br label %leave
leave:
  %any.object = phi ptr [ %object, %join ], [ %d.0, %third ]
  %any.selector = phi i32 [ %selector, %join ], [ %d.1, %third ]
  %half = insertvalue { ptr, i32 } poison, ptr %any.object, 0
  %whole = insertvalue { ptr, i32 } %half, i32 %any.selector, 1
  resume { ptr, i32 } %whole
}
