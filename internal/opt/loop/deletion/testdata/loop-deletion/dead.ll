; flags: -pass-remarks
target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define void @change_counted(ptr %p, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %x = load i32, ptr %p
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_must_progress(ptr %p) mustprogress {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %x = load i32, ptr %p
  %stay = icmp ne i32 %x, %i
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define i32 @change_invariant_result(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %x = mul i32 %n, 3
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  %r = phi i32 [ %x, %loop ]
  ret i32 %r
}

define void @change_never_goes_round(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  call void (...) @use(i32 %i)
  %stay = icmp ugt i32 %next, 5
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_leaves_on_first_values(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %x = mul i32 %i, %n
  %y = and i32 %x, %n
  call void (...) @use(i32 %y)
  %stay = icmp ne i32 %y, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; For an odd bound it never ends.
define void @keep_endless(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 2
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_store(ptr %p, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  store i32 %i, ptr %p
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}
