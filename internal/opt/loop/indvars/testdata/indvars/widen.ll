target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define void @change_signed_index(ptr %p, i32 %lo, i32 %hi, i32 %k) {
entry:
  br label %loop

loop:
  %i = phi i32 [ %lo, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  %at = add nsw i32 %i, %k
  %wide = sext i32 %at to i64
  %q = getelementptr i8, ptr %p, i64 %wide
  store i8 1, ptr %q
  call void (...) @use(i32 %i)
  %stay = icmp slt i32 %next, %hi
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; No flag, but the test keeps the counter from wrapping.
define void @change_unsigned_index(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %wide = zext i32 %i to i64
  call void (...) @use(i64 %wide)
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_counting_down(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %next = add i32 %i, -1
  %wide = zext i32 %i to i64
  call void (...) @use(i64 %wide)
  %stay = icmp ne i32 %i, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_wrapping_index(i8 %a, i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ %a, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %wide = sext i8 %i to i64
  call void (...) @use(i64 %wide)
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}
