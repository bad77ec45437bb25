; flags: -pass-remarks
target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define i8 @change_final_counter(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  call void (...) @use(i8 0)
  %stay = icmp ult i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  %r = phi i8 [ %next, %loop ]
  ret i8 %r
}

; With no trip round, a step of poison does no harm, so the formula must freeze it.
define i8 @change_step_is_frozen(i8 %n, i8 %d) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %s = phi i8 [ 1, %entry ], [ %s.next, %loop ]
  %next = add i8 %i, 1
  %s.next = add i8 %s, %d
  %stay = icmp ne i8 %i, %n
  br i1 %stay, label %loop, label %done

done:
  %r = phi i8 [ %s, %loop ]
  ret i8 %r
}

define i8 @keep_squaring(i8 %n, i8 %x) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %s = phi i8 [ %x, %entry ], [ %s.next, %loop ]
  %next = add i8 %i, 1
  %s.next = mul i8 %s, %s
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}
