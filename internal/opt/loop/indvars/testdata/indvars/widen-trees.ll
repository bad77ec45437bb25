; passes: loop(indvars),dce
; Arithmetic that does not wrap is widened with its counter, whatever scalar evolution makes of it.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(i64)

define void @change_sum_of_products(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %twice = shl nsw i32 %a, 1
  %plane = mul nsw i32 %twice, %b
  %row = mul nsw i32 %b, %n
  %base = add nsw i32 %plane, %row
  br label %loop

loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %x = add nsw i32 %base, %i
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nsw i32 %i, 1
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_square(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %square = mul nsw i32 %i, %i
  %row = mul nsw i32 %i, %a
  %sum = sub nsw i32 %square, %row
  %x = add nsw i32 %sum, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nsw i32 %i, 1
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_unsigned(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nuw i32 %i, %a
  %sum = add nuw i32 %row, %b
  %x = mul nuw i32 %sum, %i
  %wide = zext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nsw i32 %i, 1
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; The extension stays in these three.
define void @step_that_may_wrap(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %a
  %x = add i32 %row, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nsw i32 %i, 1
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @flag_of_the_other_sign(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nuw i32 %i, %a
  %x = add nuw i32 %row, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nsw i32 %i, 1
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @signed_step_after_an_unsigned_one(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nuw i32 %i, %a
  %x = add nsw i32 %row, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nsw i32 %i, 1
  %stay = icmp slt i32 %next, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}
