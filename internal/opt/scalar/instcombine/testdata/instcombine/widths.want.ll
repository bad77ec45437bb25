target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@table = constant [4 x i8] c"\01\05\06\01"

define i8 @change_narrow_shifts(i8 %a, i8 %b) {
  %1 = lshr i8 %a, 2
  %2 = ashr i8 %b, 3
  %r = mul i8 %1, %2
  ret i8 %r
}

define i8 @change_narrow_phi(i1 %c, i8 %a) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  %m = mul i8 %a, 7
  br label %join

join:                                             ; preds = %then, %entry
  %p = phi i8 [ %m, %then ], [ 44, %entry ]
  ret i8 %p
}

define i8 @keep_wide_count(i8 %a, i8 %b) {
  %x = zext i8 %a to i32
  %y = zext nneg i8 %b to i32
  %s = shl i32 %x, %y
  %r = trunc i32 %s to i8
  ret i8 %r
}

define i8 @keep_wide_dividend(i32 %a) {
  %q = udiv i32 %a, 7
  %r = trunc i32 %q to i8
  ret i8 %r
}

define i32 @change_widen(i32 %a, i32 %b) {
  %m = mul i32 %a, %b
  %r = and i32 %m, 255
  ret i32 %r
}

define i32 @keep_quotient_narrow(i32 %a, i32 %b) {
  %x = trunc i32 %a to i8
  %y = trunc i32 %b to i8
  %m = udiv i8 %x, %y
  %r = zext i8 %m to i32
  ret i32 %r
}

define i1 @change_three_way(i32 %a, i32 %b) {
  %r = icmp ule i32 %a, %b
  ret i1 %r
}

define i1 @change_pointer_above_null(ptr %p) {
  %r = icmp ne ptr %p, null
  ret i1 %r
}

define i1 @change_product_overflows(i32 %x, i32 %y) {
  %1 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 %y)
  %r = extractvalue { i32, i1 } %1, 1
  ret i1 %r
}

define i1 @change_only_the_overflow(i8 %x) {
  %r = icmp ugt i8 %x, -10
  ret i1 %r
}

define i1 @change_only_the_borrow(i8 %x, i8 %y) {
  %r = icmp ult i8 %x, %y
  ret i1 %r
}

define i1 @change_table_entry(i64 %i) {
  %1 = add i64 %i, -1
  %r = icmp ult i64 %1, 2
  ret i1 %r
}

define i1 @keep_scattered_table_entries(i64 %i) {
  %p = getelementptr inbounds i8, ptr @table, i64 %i
  %e = load i8, ptr %p
  %r = icmp eq i8 %e, 1
  ret i1 %r
}

define i1 @change_whole_numbers_compared(i16 %n) {
  %r = icmp slt i16 %n, 5
  ret i1 %r
}

define i1 @keep_rounded_numbers_compared(i32 %n) {
  %x = sitofp i32 %n to float
  %r = fcmp oeq float %x, 0x4170000000000000
  ret i1 %r
}

define i32 @change_exact_round_trip(i16 %n) {
  %r = sext i16 %n to i32
  ret i32 %r
}

define float @change_factors_meet(float %x) {
  %r = fmul reassoc nsz float %x, 5.000000e-01
  ret float %r
}

define float @keep_factors_that_overflow(float %x) {
  %a = fmul reassoc nsz float %x, 0x4630000000000000
  %r = fmul reassoc nsz float %a, 0x4630000000000000
  ret float %r
}

define float @change_common_divisor(float %x, float %y, float %z) {
  %1 = fadd fast float %x, %y
  %r = fdiv fast float %1, %z
  ret float %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ucmp.i8.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
