declare void @work(i32)

define void @mostly_optional(i1 %verbose) {
entry:
  br i1 %verbose, label %long, label %done

long:                                             ; preds = %entry
  call void @work(i32 1)
  call void @work(i32 2)
  call void @work(i32 3)
  br label %done

done:                                             ; preds = %long, %entry
  ret void
}

define void @change_argument_cuts_it_short() {
  br label %done

done:                                             ; preds = %0
  br label %1

1:                                                ; preds = %done
  ret void
}

define void @keep_too_costly(i1 %verbose) {
  call void @mostly_optional(i1 %verbose)
  ret void
}

define internal void @called_once() {
  call void @work(i32 1)
  call void @work(i32 2)
  call void @work(i32 3)
  ret void
}

define void @change_last_call() {
  call void @work(i32 1)
  call void @work(i32 2)
  call void @work(i32 3)
  ret void
}
; @keep_too_costly: inline: inlining @mostly_optional costs 40 or more, and the threshold is 20; mark it always_inline, or raise -inline-threshold
