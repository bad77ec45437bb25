target datalayout = "e-n8:16:32:64"

@dash = private constant [2 x i8] c"-\00"
@positions = private constant [8 x i8] c"\00\01\06\02\07\05\04\03"

; Function Attrs: nounwind willreturn memory(argmem: read)
declare i32 @strcmp(ptr, ptr) #0

define i32 @change_big_endian_load(ptr %p) {
  %1 = load i16, ptr %p, align 1
  %2 = call i16 @llvm.bswap.i16(i16 %1)
  %r = zext i16 %2 to i32
  ret i32 %r
}

define i32 @keep_write_between(ptr %p, ptr %other) {
  %q = getelementptr i8, ptr %p, i64 1
  %b0 = load i8, ptr %p
  store i8 0, ptr %other
  %b1 = load i8, ptr %q
  %w0 = zext i8 %b0 to i32
  %w1 = zext i8 %b1 to i32
  %high = shl i32 %w0, 8
  %r = or i32 %high, %w1
  ret i32 %r
}

define void @change_stores(ptr %p, i32 %x) {
  %1 = trunc i32 %x to i16
  store i16 %1, ptr %p, align 1
  ret void
}

define i32 @change_population_count(i32 %x) {
  %r = call i32 @llvm.ctpop.i32(i32 %x)
  ret i32 %r
}

define i8 @change_de_bruijn(i8 %x) {
  %1 = call i8 @llvm.cttz.i8(i8 %x, i1 true)
  %2 = icmp eq i8 %x, 0
  %r = select i1 %2, i8 0, i8 %1
  ret i8 %r
}

define i8 @change_any_bit(i8 %x) {
  %1 = and i8 %x, 9
  %2 = icmp ne i8 %1, 0
  %r = zext i1 %2 to i8
  ret i8 %r
}

define i1 @change_short_string(ptr %s) {
  %1 = load i8, ptr %s, align 1
  %2 = zext i8 %1 to i32
  %3 = sub i32 %2, 45
  %4 = icmp ne i32 %3, 0
  br i1 %4, label %10, label %5

5:                                                ; preds = %0
  %6 = getelementptr inbounds i8, ptr %s, i64 1
  %7 = load i8, ptr %6, align 1
  %8 = zext i8 %7 to i32
  %9 = sub i32 %8, 0
  br label %10

10:                                               ; preds = %0, %5
  %order = phi i32 [ %3, %0 ], [ %9, %5 ]
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

define i16 @change_shared(i8 %x) {
  %1 = zext i8 %x to i16
  %next = add i16 %1, 1
  %square = mul i16 %next, %next
  ret i16 %square
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.bswap.i16(i16) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.cttz.i8(i8, i1 immarg) #1

attributes #0 = { nounwind willreturn memory(argmem: read) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
