target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define i32 @change_population(i32 %a) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %next = add i32 %i, 1
  %less = add i32 %x, -1
  %x.next = and i32 %x, %less
  %stay = icmp ne i32 %x.next, 0
  br i1 %stay, label %loop, label %done

done:
  %r = phi i32 [ %next, %loop ]
  ret i32 %r
}

define i32 @change_bit_length(i32 %a) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %next = add i32 %i, 1
  %x.next = lshr i32 %x, 1
  %stay = icmp ne i32 %x.next, 0
  br i1 %stay, label %loop, label %done

done:
  %r = phi i32 [ %next, %loop ]
  ret i32 %r
}

; A negative value never reaches zero.
define i32 @keep_signed_shift(i32 %a) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %next = add i32 %i, 1
  %x.next = ashr i32 %x, 1
  %stay = icmp ne i32 %x.next, 0
  br i1 %stay, label %loop, label %done

done:
  %r = phi i32 [ %next, %loop ]
  ret i32 %r
}

define i64 @change_string_length(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr %p, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 0
  br i1 %stay, label %loop, label %done

done:
  %r = phi i64 [ %i, %loop ]
  ret i64 %r
}

define i64 @keep_search_for_space(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr %p, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 32
  br i1 %stay, label %loop, label %done

done:
  %r = phi i64 [ %i, %loop ]
  ret i64 %r
}
