target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_ranges_decide(i32 %n) {
entry:
  %guard = icmp sgt i32 %n, 0
  br i1 %guard, label %loop.preheader, label %skip

loop.preheader:                                   ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop.preheader, %loop
  %i = phi i32 [ %next, %loop ], [ 0, %loop.preheader ]
  %next = add nuw nsw i32 %i, 1
  %half = udiv i32 %i, 3
  %0 = add nsw i32 %i, 1
  call void (...) @use(i1 true, i32 %i, i32 %half, i32 %i, i1 false)
  %exitcond = icmp ne i32 %next, %n
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void

skip:                                             ; preds = %entry
  ret void
}

define void @change_twins_merge(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  call void (...) @use(i32 %i, i32 %i)
  %stay = icmp ne i32 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_signed_division(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %half = sdiv i8 %i, 3
  call void (...) @use(i8 %half)
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nounwind willreturn }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
