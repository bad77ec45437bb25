target datalayout = "e-n8:16:32:64"
@dash = private constant [2 x i8] c"-\00"
@positions = private constant [8 x i8] c"\00\01\06\02\07\05\04\03"
declare i32 @strcmp(ptr, ptr) memory(argmem: read) nounwind willreturn

define i32 @change_big_endian_load(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  %b0 = load i8, ptr %p
  %b1 = load i8, ptr %q
  %w0 = zext i8 %b0 to i32
  %w1 = zext i8 %b1 to i32
  %high = shl i32 %w0, 8
  %r = or i32 %high, %w1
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
  %q = getelementptr i8, ptr %p, i64 1
  %b0 = trunc i32 %x to i8
  %high = lshr i32 %x, 8
  %b1 = trunc i32 %high to i8
  store i8 %b0, ptr %p
  store i8 %b1, ptr %q
  ret void
}

define i32 @change_population_count(i32 %x) {
  %odd = lshr i32 %x, 1
  %odds = and i32 %odd, 1431655765
  %pairs = sub i32 %x, %odds
  %low = and i32 %pairs, 858993459
  %upper = lshr i32 %pairs, 2
  %high = and i32 %upper, 858993459
  %nibbles = add i32 %low, %high
  %next = lshr i32 %nibbles, 4
  %sum = add i32 %next, %nibbles
  %bytes = and i32 %sum, 252645135
  %total = mul i32 %bytes, 16843009
  %r = lshr i32 %total, 24
  ret i32 %r
}

define i8 @change_de_bruijn(i8 %x) {
  %negated = sub i8 0, %x
  %lowest = and i8 %x, %negated
  %spread = mul i8 %lowest, 29
  %top = lshr i8 %spread, 5
  %index = zext i8 %top to i64
  %at = getelementptr inbounds i8, ptr @positions, i64 %index
  %r = load i8, ptr %at
  ret i8 %r
}

define i8 @change_any_bit(i8 %x) {
  %three = lshr i8 %x, 3
  %either = or i8 %three, %x
  %r = and i8 %either, 1
  ret i8 %r
}

define i1 @change_short_string(ptr %s) {
  %order = call i32 @strcmp(ptr %s, ptr @dash)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

define i16 @change_shared(i8 %x) {
  %wide = zext i8 %x to i64
  %next = add i64 %wide, 1
  %square = mul i64 %next, %next
  %r = trunc i64 %square to i16
  ret i16 %r
}
