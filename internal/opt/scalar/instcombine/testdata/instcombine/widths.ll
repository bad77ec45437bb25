target triple = "x86_64-unknown-linux-gnu"

define i8 @change_narrow_shifts(i8 %a, i8 %b) {
  %x = zext i8 %a to i32
  %y = sext i8 %b to i32
  %s = lshr i32 %x, 2
  %t = ashr i32 %y, 3
  %m = mul i32 %s, %t
  %r = trunc i32 %m to i8
  ret i8 %r
}

define i8 @change_narrow_phi(i1 %c, i8 %a) {
entry:
  br i1 %c, label %then, label %join
then:
  %x = zext i8 %a to i32
  %m = mul i32 %x, 7
  br label %join
join:
  %p = phi i32 [ %m, %then ], [ 300, %entry ]
  %r = trunc i32 %p to i8
  ret i8 %r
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
  %x = trunc i32 %a to i8
  %y = trunc i32 %b to i8
  %m = mul i8 %x, %y
  %r = zext i8 %m to i32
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
  %o = call i8 @llvm.ucmp.i8.i32(i32 %a, i32 %b)
  %r = icmp sle i8 %o, 0
  ret i1 %r
}

define i1 @change_pointer_above_null(ptr %p) {
  %r = icmp ugt ptr %p, null
  ret i1 %r
}

define i1 @change_product_overflows(i32 %x, i32 %y) {
  %most = udiv i32 -1, %y
  %r = icmp ugt i32 %x, %most
  ret i1 %r
}

define i1 @change_only_the_overflow(i8 %x) {
  %s = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 9)
  %r = extractvalue { i8, i1 } %s, 1
  ret i1 %r
}

define i1 @change_only_the_borrow(i8 %x, i8 %y) {
  %s = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %y)
  %r = extractvalue { i8, i1 } %s, 1
  ret i1 %r
}

define i1 @change_table_entry(i64 %i) {
  %p = getelementptr inbounds i8, ptr @table, i64 %i
  %e = load i8, ptr %p
  %r = icmp ugt i8 %e, 4
  ret i1 %r
}

define i1 @keep_scattered_table_entries(i64 %i) {
  %p = getelementptr inbounds i8, ptr @table, i64 %i
  %e = load i8, ptr %p
  %r = icmp eq i8 %e, 1
  ret i1 %r
}

define i1 @change_whole_numbers_compared(i16 %n) {
  %x = sitofp i16 %n to float
  %r = fcmp olt float %x, 5.0
  ret i1 %r
}

define i1 @keep_rounded_numbers_compared(i32 %n) {
  %x = sitofp i32 %n to float
  %r = fcmp oeq float %x, 16777216.0
  ret i1 %r
}

define i32 @change_exact_round_trip(i16 %n) {
  %x = sitofp i16 %n to float
  %r = fptosi float %x to i32
  ret i32 %r
}

define float @change_factors_meet(float %x) {
  %a = fmul reassoc nsz float %x, 3.0
  %r = fdiv reassoc nsz float %a, 6.0
  ret float %r
}

define float @keep_factors_that_overflow(float %x) {
  %a = fmul reassoc nsz float %x, 0x4630000000000000
  %r = fmul reassoc nsz float %a, 0x4630000000000000
  ret float %r
}

define float @change_common_divisor(float %x, float %y, float %z) {
  %a = fdiv fast float %x, %z
  %b = fdiv fast float %y, %z
  %r = fadd fast float %a, %b
  ret float %r
}

@table = constant [4 x i8] c"\01\05\06\01"
