; flags: -inline-threshold=20 -pass-remarks
declare void @work(i32)

define void @mostly_optional(i1 %verbose) {
entry:
  br i1 %verbose, label %long, label %done
long:
  call void @work(i32 1)
  call void @work(i32 2)
  call void @work(i32 3)
  br label %done
done:
  ret void
}

define void @change_argument_cuts_it_short() {
  call void @mostly_optional(i1 false)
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
  call void @called_once()
  ret void
}
