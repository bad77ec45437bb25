@type = external global i8
declare i32 @personality(...)
declare void @work(i32)

define internal void @cleans_up() personality ptr @personality {
entry:
  call void @work(i32 1)
  invoke void @work(i32 2) to label %done unwind label %cleanup
done:
  ret void
cleanup:
  %e = landingpad { ptr, i32 } cleanup
  call void @work(i32 3) nounwind
  resume { ptr, i32 } %e
}

define i32 @change_invoke() personality ptr @personality {
entry:
  invoke void @work(i32 0) to label %second unwind label %catch
second:
  invoke void @cleans_up() to label %done unwind label %catch
done:
  ret i32 0
catch:
  %stage = phi i32 [ 1, %entry ], [ 2, %second ]
  %e = landingpad { ptr, i32 } catch ptr @type
  ret i32 %stage
}
