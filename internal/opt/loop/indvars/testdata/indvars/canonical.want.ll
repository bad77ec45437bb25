target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_pointer_becomes_subscript(ptr %p, i64 %n) {
entry:
  %0 = add i64 %n, -2
  %1 = call i64 @llvm.smin.i64(i64 %0, i64 0)
  %2 = sub i64 %n, %1
  %3 = add i64 %2, -2
  %4 = call i64 @llvm.umin.i64(i64 %3, i64 1)
  %5 = sub i64 %n, %4
  %6 = sub i64 %5, %1
  %7 = add i64 %6, -2
  %8 = lshr i64 %7, 1
  %9 = add i64 %8, %4
  %10 = add i64 %9, 1
  br label %loop

loop:                                             ; preds = %loop, %entry
  %indvar = phi i64 [ 0, %entry ], [ %indvar.next, %loop ]
  %11 = shl i64 %indvar, 1
  %i = sub i64 %n, %11
  %q = getelementptr [4 x i8], ptr %p, i64 %indvar
  store i32 7, ptr %q
  call void (...) @use(i64 %i)
  %indvar.next = add nuw nsw i64 %indvar, 1
  %exitcond = icmp ne i64 %indvar.next, %10
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

attributes #0 = { nounwind willreturn }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
