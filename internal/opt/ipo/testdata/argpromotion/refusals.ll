@counter = global i32 0
@slot = global ptr @keep_address_taken

declare i32 @__C_specific_handler(...)

define internal i32 @keep_write_before_load(ptr %p) {
  store i32 1, ptr @counter
  %x = load i32, ptr %p
  ret i32 %x
}

define internal i32 @change_write_after_load(ptr %p) {
  %x = load i32, ptr %p
  store i32 1, ptr @counter
  ret i32 %x
}

define internal i32 @keep_load_that_may_not_run(ptr %p, i1 %c) {
entry:
  br i1 %c, label %then, label %else
then:
  %x = load i32, ptr %p
  ret i32 %x
else:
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
  %b = call i32 @change_write_after_load(ptr %p)
  %d = call i32 @keep_load_that_may_not_run(ptr %p, i1 %c)
  %e = call i32 @keep_volatile(ptr %p)
  %f = call i32 @keep_overlapping_parts(ptr %p)
  %g = call i32 @keep_address_taken(ptr %p)
  ret void
}

; The handler is there to see the load fault, and only covers the call.
define internal i32 @keep_probe(ptr %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @keep_guarded_call(ptr %p) personality ptr @__C_specific_handler {
entry:
  %x = invoke i32 @keep_probe(ptr %p) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null]
  catchret from %pad to label %failed
failed:
  ret i32 -1
done:
  ret i32 %x
}
