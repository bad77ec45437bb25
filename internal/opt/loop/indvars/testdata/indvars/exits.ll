target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

; A check that a falling index passes once, it passes always.
define i32 @change_check_is_hoisted(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 true, label %loop, label %fail

loop:
  %i = phi i32 [ %start, %entry ], [ %next, %latch ]
  %inside = icmp ult i32 %i, %len
  br i1 %inside, label %latch, label %fail

latch:
  call void (...) @use(i32 %i)
  %next = add i32 %i, -1
  %stay = icmp ne i32 %i, 0
  br i1 %stay, label %loop, label %done

fail:
  ret i32 -1

done:
  ret i32 0
}

; A loop that only reads can take its exit at once.
define i32 @change_exit_is_predicted(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 true, label %loop, label %fail

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %inside = icmp ult i32 %i, %len
  br i1 %inside, label %latch, label %fail

latch:
  %next = add i32 %i, 1
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

fail:
  ret i32 -1

done:
  ret i32 0
}

define i32 @change_leaves_at_once(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 %ordered, label %loop, label %fail

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %inside = icmp ult i32 %i, %len
  br i1 %inside, label %latch, label %fail

latch:
  call void (...) @use(i32 %i)
  %next = add i32 %i, 1
  %stay = icmp ult i32 %next, 0
  br i1 %stay, label %loop, label %done

fail:
  ret i32 -1

done:
  ret i32 0
}

define i32 @change_check_never_fails(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ult i32 %n, %len
  br i1 %ordered, label %loop, label %fail

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %inside = icmp ult i32 %i, %len
  br i1 %inside, label %latch, label %fail

latch:
  call void (...) @use(i32 %i)
  %next = add i32 %i, 1
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

fail:
  ret i32 -1

done:
  ret i32 0
}
