target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_pointer_becomes_subscript(ptr %p, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %indvar = phi i64 [ 0, %entry ], [ %indvar.next, %loop ]
  %0 = shl i64 %indvar, 1
  %i = sub i64 %n, %0
  %q = getelementptr [4 x i8], ptr %p, i64 %indvar
  %next = add nsw i64 %i, -2
  store i32 7, ptr %q
  call void (...) @use(i64 %i)
  %stay = icmp sgt i64 %next, 0
  %indvar.next = add nuw nsw i64 %indvar, 1
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

attributes #0 = { nounwind willreturn }
