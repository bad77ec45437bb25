@g = global i32 0

define i8 @change_add() {
  ret i8 -128
}

define i8 @change_sub() {
  ret i8 -1
}

define <2 x i8> @change_mul() {
  ret <2 x i8> <i8 44, i8 3>
}

define i8 @change_shl() {
  ret i8 -2
}

define i8 @change_exact_shift() {
  ret i8 3
}

define i8 @change_exact_division() {
  ret i8 3
}

define i8 @change_disjoint() {
  ret i8 3
}

define i16 @change_nneg() {
  ret i16 255
}

define i8 @change_trunc() {
  ret i8 44
}

define i1 @change_samesign() {
  ret i1 true
}

define i8 @change_abs() {
  ret i8 -128
}

define i8 @change_ctlz() {
  ret i8 8
}

define ptr @change_inbounds() {
  ret ptr getelementptr (i8, ptr @g, i64 -4)
}

define double @change_ninf() {
  ret double 0x7FF0000000000000
}

define double @change_nnan(double %x) {
  ret double 0x7FF8000000000000
}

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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.abs.i8(i8, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ctlz.i8(i8, i1 immarg) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
