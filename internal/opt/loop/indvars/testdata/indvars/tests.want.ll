target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_square_runs_25_times() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 7, %entry ], [ %next, %loop ]
  %next = add nuw nsw i32 %i, 1
  call void (...) @use(i32 %i)
  %exitcond = icmp ne i32 %next, 32
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_less_than(i32 %n) {
entry:
  %0 = call i32 @llvm.smax.i32(i32 %n, i32 1)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i32 %i, 1
  call void (...) @use(i32 %i)
  %exitcond = icmp ne i32 %next, %0
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_test_moves_to_flagged_counter(i8 %n) {
entry:
  %0 = call i8 @llvm.umax.i8(i8 %n, i8 4)
  %1 = add i8 %0, -3
  br label %loop

loop:                                             ; preds = %loop, %entry
  %j = phi i8 [ 0, %entry ], [ %j.next, %loop ]
  %j.next = add nuw i8 %j, 1
  %k = freeze i8 %j
  call void (...) @use(i8 %k)
  %exitcond = icmp ne i8 %j.next, %1
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_plain_test(i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  call void (...) @use(i64 %i)
  %stay = icmp ne i64 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_uncounted(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 6
  call void (...) @use(i8 %i)
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #1

attributes #0 = { nounwind willreturn }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
