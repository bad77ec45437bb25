; A broken flag gives the bits that the machine would, not poison.
@g = global i32 0

define i8 @change_add() {
  %r = add nsw i8 127, 1
  ret i8 %r
}

define i8 @change_sub() {
  %r = sub nuw i8 0, 1
  ret i8 %r
}

define <2 x i8> @change_mul() {
  %r = mul nsw <2 x i8> <i8 100, i8 1>, splat (i8 3)
  ret <2 x i8> %r
}

define i8 @change_shl() {
  %r = shl nuw nsw i8 -1, 1
  ret i8 %r
}

define i8 @change_exact_shift() {
  %r = lshr exact i8 7, 1
  ret i8 %r
}

define i8 @change_exact_division() {
  %r = sdiv exact i8 7, 2
  ret i8 %r
}

define i8 @change_disjoint() {
  %r = or disjoint i8 3, 1
  ret i8 %r
}

define i16 @change_nneg() {
  %r = zext nneg i8 -1 to i16
  ret i16 %r
}

define i8 @change_trunc() {
  %r = trunc nuw nsw i16 300 to i8
  ret i8 %r
}

define i1 @change_samesign() {
  %r = icmp samesign ult i8 1, -1
  ret i1 %r
}

define i8 @change_abs() {
  %r = call i8 @llvm.abs.i8(i8 -128, i1 true)
  ret i8 %r
}

define i8 @change_ctlz() {
  %r = call i8 @llvm.ctlz.i8(i8 0, i1 true)
  ret i8 %r
}

define ptr @change_inbounds() {
  %r = getelementptr inbounds nuw i8, ptr @g, i64 -4
  ret ptr %r
}

define double @change_ninf() {
  %r = fmul ninf double 1.0e308, 10.0
  ret double %r
}

define double @change_nnan(double %x) {
  %r = fadd nnan double %x, 0x7FF8000000000000
  ret double %r
}

; At zero the other arm is poison, though it would fold to the same number. So the select must stay.
define i8 @keep_guard_of_ctlz(i8 %x) {
  %zero = icmp eq i8 %x, 0
  %count = call i8 @llvm.ctlz.i8(i8 %x, i1 true)
  %r = select i1 %zero, i8 8, i8 %count
  ret i8 %r
}

define i8 @keep_guard_of_add(i8 %x) {
  %top = icmp eq i8 %x, 127
  %next = add nsw i8 %x, 1
  %r = select i1 %top, i8 -128, i8 %next
  ret i8 %r
}
