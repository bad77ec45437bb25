@counter = global i32 0
@slot = global ptr @keep_address_taken

declare i32 @__C_specific_handler(...)

define internal i32 @keep_write_before_load(ptr %p) {
  store i32 1, ptr @counter
  %x = load i32, ptr %p
  ret i32 %x
}

define internal i32 @change_write_after_load(i32 %p.val) {
  store i32 1, ptr @counter
  ret i32 %p.val
}

define internal i32 @keep_load_that_may_not_run(ptr %p, i1 %c) {
entry:
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  %x = load i32, ptr %p
  ret i32 %x

else:                                             ; preds = %entry
  ret i32 0
}

define internal i32 @keep_volatile(ptr %p) {
  %x = load volatile i32, ptr %p
  ret i32 %x
}

define internal i32 @keep_overlapping_parts(ptr %p) {
  %x = load i32, ptr %p
  %y = load i8, ptr %p
  ret i32 %x
}

define internal i32 @keep_address_taken(ptr %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

define void @caller(ptr %p, i1 %c) {
  %a = call i32 @keep_write_before_load(ptr %p)
  %1 = load i32, ptr %p, align 4
  %b = call i32 @change_write_after_load(i32 %1)
  %d = call i32 @keep_load_that_may_not_run(ptr %p, i1 %c)
  %e = call i32 @keep_volatile(ptr %p)
  %f = call i32 @keep_overlapping_parts(ptr %p)
  %g = call i32 @keep_address_taken(ptr %p)
  ret void
}

define internal i32 @keep_probe(ptr %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @keep_guarded_call(ptr %p) personality ptr @__C_specific_handler {
entry:
  %x = invoke i32 @keep_probe(ptr %p)
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %entry
  %switch = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %pad = catchpad within %switch [ptr null]
  catchret from %pad to label %failed

failed:                                           ; preds = %handler
  ret i32 -1

done:                                             ; preds = %entry
  ret i32 %x
}
