define internal { i8, i32 } @parse(i1 %c, i32 %x) {
  br i1 %c, label %given, label %default
given:
  %ok = insertvalue { i8, i32 } poison, i8 0, 0
  %pair = insertvalue { i8, i32 } %ok, i32 %x, 1
  ret { i8, i32 } %pair
default:
  ret { i8, i32 } { i8 0, i32 9 }
}

define i32 @change_returned_member(i1 %c, i32 %x) {
  %pair = call { i8, i32 } @parse(i1 %c, i32 %x)
  %error = extractvalue { i8, i32 } %pair, 0
  %value = extractvalue { i8, i32 } %pair, 1
  %failed = icmp ne i8 %error, 0
  %r = select i1 %failed, i32 -1, i32 %value
  ret i32 %r
}

define internal i32 @change_passed_member([2 x i32] %slice) {
  %length = extractvalue [2 x i32] %slice, 1
  ret i32 %length
}

define i32 @pass(i32 %x) {
  %slice = insertvalue [2 x i32] [i32 0, i32 4], i32 %x, 0
  %r = call i32 @change_passed_member([2 x i32] %slice)
  ret i32 %r
}

; The undef may be taken for 1 or for 2, but is in no range.
define internal { i8, i8 } @optional(i8 %k) {
  switch i8 %k, label %none [ i8 1, label %one  i8 2, label %two ]
none:
  ret { i8, i8 } { i8 0, i8 undef }
one:
  ret { i8, i8 } { i8 1, i8 1 }
two:
  ret { i8, i8 } { i8 1, i8 2 }
}

define i16 @keep_undef_member(i8 %k) {
  %pair = call { i8, i8 } @optional(i8 %k)
  %x = extractvalue { i8, i8 } %pair, 1
  %wide = sext i8 %x to i16
  %r = xor i16 %wide, 255
  ret i16 %r
}
