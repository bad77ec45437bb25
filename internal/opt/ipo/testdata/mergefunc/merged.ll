@addresses = global [2 x ptr] [ptr @change_compared, ptr @change_unnamed]
@llvm.used = appending global [1 x ptr] [ptr @change_used], section "llvm.metadata"

; The one that must stay keeps the body. The others become thunks, or go.
define internal i32 @change_only_called(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @holder(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @change_exported(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define internal i32 @change_compared(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define internal i32 @change_unnamed(i32 %x) unnamed_addr align 32 {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define internal i32 @change_used(i32 %x) unnamed_addr {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define weak i32 @change_weak(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

; The linker may replace either, so the body moves out.
define weak_odr i32 @change_odr(i32 %x) {
  %y = add i32 %x, 2
  %z = mul i32 %y, %x
  ret i32 %z
}

define weak i32 @change_interposable(i32 %x) {
  %y = add i32 %x, 2
  %z = mul i32 %y, %x
  ret i32 %z
}

; Callers become equal when their callees are merged, unless a callee may be replaced.
define i32 @keep_caller(i32 %x) {
  %y = call i32 @holder(i32 %x)
  %z = xor i32 %y, 5
  ret i32 %z
}

define i32 @change_caller(i32 %x) {
  %y = call i32 @change_only_called(i32 %x)
  %z = xor i32 %y, 5
  ret i32 %z
}

define i32 @keep_calls_weak(i32 %x) {
  %y = call i32 @change_weak(i32 %x)
  %z = xor i32 %y, 5
  ret i32 %z
}

define i32 @keep_recursive(i32 %x) {
  %done = icmp eq i32 %x, 0
  br i1 %done, label %end, label %more
more:
  %half = lshr i32 %x, 1
  %y = call i32 @keep_recursive(i32 %half)
  ret i32 %y
end:
  ret i32 9
}

define i32 @change_recursive(i32 %x) {
  %done = icmp eq i32 %x, 0
  br i1 %done, label %end, label %more
more:
  %half = lshr i32 %x, 1
  %y = call i32 @change_recursive(i32 %half)
  ret i32 %y
end:
  ret i32 9
}

define i32 @byval(ptr byval(i32) %p) norecurse {
  %x = load i32, ptr %p
  store i32 0, ptr %p
  ret i32 %x
}

define i32 @change_byval(ptr byval(i32) %p) norecurse {
  %x = load i32, ptr %p
  store i32 0, ptr %p
  ret i32 %x
}

define i32 @keep_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %q, !noalias !{!1}
  %x = load i32, ptr %p, !alias.scope !{!1}
  ret i32 %x
}

define i32 @change_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %q, !noalias !{!2}
  %x = load i32, ptr %p, !alias.scope !{!2}
  ret i32 %x
}

define i32 @keep_other_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %q, !noalias !{!1}
  %x = load i32, ptr %p, !alias.scope !{!2}
  ret i32 %x
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
