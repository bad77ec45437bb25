target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define void @change_ranges_decide(i32 %n) {
entry:
  %guard = icmp sgt i32 %n, 0
  br i1 %guard, label %loop, label %skip

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %inside = icmp ult i32 %i, %n
  %rest = urem i32 %i, %n
  %half = sdiv i32 %i, 3
  %least = call i32 @llvm.smin.i32(i32 %i, i32 %n)
  %pair = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %i, i32 1)
  %over = extractvalue { i32, i1 } %pair, 1
  call void (...) @use(i1 %inside, i32 %rest, i32 %half, i32 %least, i1 %over)
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void

skip:
  ret void
}

define void @change_twins_merge(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %j = phi i32 [ 0, %entry ], [ %j.next, %loop ]
  %next = add i32 %i, 1
  %j.next = add nuw i32 %j, 1
  call void (...) @use(i32 %i, i32 %j)
  %stay = icmp ne i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; The counter may wrap, so it may be negative.
define void @keep_signed_division(i8 %n) {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %half = sdiv i8 %i, 3
  call void (...) @use(i8 %half)
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}
