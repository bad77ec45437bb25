; flags: -force-vector-width=4 -force-vector-interleave=1
target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

@pairs = global [15 x i32] zeroinitializer

; The result is defined once any trip chooses, although the start is not.
define i32 @change_choice_starts_as_poison(i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %found = phi i32 [ poison, %entry ], [ %chosen, %loop ]
  %hit = icmp eq i8 %i, %x
  %chosen = select i1 %hit, i32 7, i32 %found
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, 16
  br i1 %more, label %loop, label %done

done:
  ret i32 %chosen
}

; The last trip leaves before its load, so no record follows the eighth, which is cut short.
define i32 @change_last_record_is_not_read_whole() {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %more, %body ]
  %stay = icmp ne i64 %i, 8
  br i1 %stay, label %body, label %done

body:
  %at = getelementptr [2 x i32], ptr @pairs, i64 %i
  %x = load i32, ptr %at, align 4
  %more = add i32 %sum, %x
  %next = add i64 %i, 1
  br label %loop

done:
  ret i32 %sum
}
