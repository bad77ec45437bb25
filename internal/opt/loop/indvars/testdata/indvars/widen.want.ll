target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define void @change_signed_index(ptr %p, i32 %lo, i32 %hi, i32 %k) {
entry:
  %0 = sext i32 %lo to i64
  %1 = sext i32 %k to i64
  %2 = sext i32 %hi to i64
  %3 = add i64 %0, 1
  %4 = call i64 @llvm.smax.i64(i64 %3, i64 %2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.wide = phi i64 [ %0, %entry ], [ %next.wide, %loop ]
  %i = trunc nsw i64 %i.wide to i32
  %next.wide = add nsw i64 %i.wide, 1
  %at.wide = add nsw i64 %i.wide, %1
  %q = getelementptr i8, ptr %p, i64 %at.wide
  store i8 1, ptr %q
  call void (...) @use(i32 %i)
  %exitcond = icmp ne i64 %next.wide, %4
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_unsigned_index(i32 %n) {
entry:
  %0 = zext i32 %n to i64
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.wide = phi i64 [ 0, %entry ], [ %next.wide, %loop ]
  %next.wide = add nuw nsw i64 %i.wide, 1
  call void (...) @use(i64 %i.wide)
  %exitcond = icmp ne i64 %next.wide, %1
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_counting_down(i32 %n) {
entry:
  %0 = zext i32 %n to i64
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.wide = phi i64 [ %0, %entry ], [ %i.wide.next, %loop ]
  %i.wide.next = add nsw i64 %i.wide, -1
  call void (...) @use(i64 %i.wide)
  %stay = icmp ne i64 %i.wide, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_wrapping_index(i8 %a, i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ %a, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %wide = sext i8 %i to i64
  call void (...) @use(i64 %wide)
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { nounwind willreturn }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
