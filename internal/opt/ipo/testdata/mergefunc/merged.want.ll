@addresses = global [2 x ptr] [ptr @change_compared, ptr @holder]
@llvm.used = appending global [1 x ptr] [ptr @change_used], section "llvm.metadata"

define i32 @holder(i32 %x) align 32 {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @change_exported(i32 %x) {
  %1 = tail call i32 @holder(i32 %x)
  ret i32 %1
}

define internal i32 @change_compared(i32 %x) {
  %1 = tail call i32 @holder(i32 %x)
  ret i32 %1
}

define internal i32 @change_used(i32 %x) unnamed_addr {
  %1 = tail call i32 @holder(i32 %x)
  ret i32 %1
}

define weak i32 @change_weak(i32 %x) {
  %1 = tail call i32 @holder(i32 %x)
  ret i32 %1
}

define weak_odr i32 @change_odr(i32 %0) {
  %2 = tail call i32 @change_odr.merged(i32 %0)
  ret i32 %2
}

define weak i32 @change_interposable(i32 %x) {
  %1 = tail call i32 @change_odr.merged(i32 %x)
  ret i32 %1
}

define i32 @keep_caller(i32 %x) {
  %y = call i32 @holder(i32 %x)
  %z = xor i32 %y, 5
  ret i32 %z
}

define i32 @change_caller(i32 %x) {
  %1 = tail call i32 @keep_caller(i32 %x)
  ret i32 %1
}

define i32 @keep_calls_weak(i32 %x) {
  %y = call i32 @change_weak(i32 %x)
  %z = xor i32 %y, 5
  ret i32 %z
}

define i32 @keep_recursive(i32 %x) {
  %done = icmp eq i32 %x, 0
  br i1 %done, label %end, label %more

more:                                             ; preds = %0
  %half = lshr i32 %x, 1
  %y = call i32 @keep_recursive(i32 %half)
  ret i32 %y

end:                                              ; preds = %0
  ret i32 9
}

define i32 @change_recursive(i32 %x) {
  %1 = tail call i32 @keep_recursive(i32 %x)
  ret i32 %1
}

define i32 @byval(ptr byval(i32) %p) {
  %x = load i32, ptr %p
  store i32 0, ptr %p
  ret i32 %x
}

; Function Attrs: norecurse
define i32 @change_byval(ptr byval(i32) %p) #0 {
  %1 = call i32 @byval(ptr byval(i32) %p)
  ret i32 %1
}

define i32 @keep_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %q, !noalias !0
  %x = load i32, ptr %p, !alias.scope !0
  ret i32 %x
}

define i32 @change_scopes(ptr %p, ptr %q) {
  %1 = tail call i32 @keep_scopes(ptr %p, ptr %q)
  ret i32 %1
}

define i32 @keep_other_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %q, !noalias !0
  %x = load i32, ptr %p, !alias.scope !3
  ret i32 %x
}

define internal i32 @change_odr.merged(i32 %x) unnamed_addr {
  %y = add i32 %x, 2
  %z = mul i32 %y, %x
  ret i32 %z
}

attributes #0 = { norecurse }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4}
!4 = distinct !{!4, !2}
