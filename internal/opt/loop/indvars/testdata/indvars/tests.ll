target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define void @change_square_runs_25_times() {
entry:
  br label %loop

loop:
  %i = phi i32 [ 7, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  call void (...) @use(i32 %i)
  %square = mul i32 %next, %next
  %stay = icmp slt i32 %square, 1000
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_less_than(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1
  call void (...) @use(i32 %i)
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; The unused twin turns to poison, so its flag must go when it takes the test over.
define void @change_test_moves_to_flagged_counter(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 3, %entry ], [ %next, %loop ]
  %j = phi i8 [ 0, %entry ], [ %j.next, %loop ]
  %next = add i8 %i, 1
  %j.next = add nsw i8 %j, 1
  %k = freeze i8 %j
  call void (...) @use(i8 %k)
  %stay = icmp ult i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_plain_test(i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  call void (...) @use(i64 %i)
  %stay = icmp ne i64 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; A step of six may never meet the bound.
define void @keep_uncounted(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 6
  call void (...) @use(i8 %i)
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}
