define i32 @keep_plain(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_constant(i32 %x) {
  %y = add i32 %x, 2
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_flag(i32 %x) {
  %y = add nsw i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define noundef i32 @keep_attribute(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define fastcc i32 @keep_convention(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_section(i32 %x) section "other" {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_type(i32 %x) !type !0 {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

define available_externally i32 @keep_copy(i32 %x) {
  %y = add i32 %x, 1
  %z = mul i32 %y, %x
  ret i32 %z
}

; Function Attrs: noinline optnone
define i32 @keep_optnone(i32 %x) #0 {
  %y = add i32 %x, 3
  %z = mul i32 %y, %x
  ret i32 %z
}

; Function Attrs: noinline optnone
define i32 @keep_optnone_too(i32 %x) #0 {
  %y = add i32 %x, 3
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_return_address(i32 %x) {
  %y = add i32 %x, 4
  %r = call ptr @llvm.returnaddress(i32 0)
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_return_address_too(i32 %x) {
  %y = add i32 %x, 4
  %r = call ptr @llvm.returnaddress(i32 0)
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_interrupt(i32 %x) #1 {
  %y = add i32 %x, 5
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_interrupt_too(i32 %x) #1 {
  %y = add i32 %x, 5
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_variadic(i32 %x, ...) {
  %y = add i32 %x, 6
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_variadic_too(i32 %x, ...) {
  %y = add i32 %x, 6
  %z = mul i32 %y, %x
  ret i32 %z
}

define i32 @keep_load(ptr %p) {
  %x = load i32, ptr %p, align 4
  %y = add i32 %x, 1
  ret i32 %y
}

define i32 @keep_range(ptr %p) {
  %x = load i32, ptr %p, align 4, !range !1
  %y = add i32 %x, 1
  ret i32 %y
}

define i32 @keep_atomic(ptr %p) {
  %x = load atomic i32, ptr %p acquire, align 4
  %y = add i32 %x, 1
  ret i32 %y
}

define i32 @keep_aligned(ptr %p) {
  %x = load i32, ptr %p, align 8
  %y = add i32 %x, 1
  ret i32 %y
}

define i1 @keep_own_address(ptr %p) {
  %same = icmp eq ptr %p, @keep_own_address
  %not = xor i1 %same, true
  ret i1 %not
}

define i1 @keep_own_address_too(ptr %p) {
  %same = icmp eq ptr %p, @keep_own_address_too
  %not = xor i1 %same, true
  ret i1 %not
}

define i32 @keep_tiny() {
  ret i32 0
}

define i32 @keep_tiny_too() {
  ret i32 0
}

declare ptr @llvm.returnaddress(i32)

attributes #0 = { noinline optnone }
attributes #1 = { "interrupt" }

!0 = !{i64 0, !"t"}
!1 = !{i32 0, i32 9}
