target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nounwind willreturn
declare void @use(...) #0

define i32 @change_check_is_hoisted(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 true, label %loop.preheader, label %fail

loop.preheader:                                   ; preds = %entry
  %inside = icmp ult i32 %start, %len
  br label %loop

loop:                                             ; preds = %loop.preheader, %latch
  %i = phi i32 [ %next, %latch ], [ %start, %loop.preheader ]
  br i1 %inside, label %latch, label %fail.loopexit

latch:                                            ; preds = %loop
  call void (...) @use(i32 %i)
  %next = add i32 %i, -1
  %stay = icmp ne i32 %i, 0
  br i1 %stay, label %loop, label %done

fail.loopexit:                                    ; preds = %loop
  br label %fail

fail:                                             ; preds = %fail.loopexit, %entry
  ret i32 -1

done:                                             ; preds = %latch
  ret i32 0
}

define i32 @change_exit_is_predicted(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 true, label %loop.preheader, label %fail

loop.preheader:                                   ; preds = %entry
  %0 = call i32 @llvm.umax.i32(i32 %n, i32 1)
  %1 = add i32 %0, -1
  %2 = freeze i32 %1
  %3 = call i32 @llvm.umin.i32(i32 %len, i32 %2)
  %4 = icmp ne i32 %3, %len
  br label %loop

loop:                                             ; preds = %loop.preheader, %latch
  br i1 %4, label %latch, label %fail.loopexit

latch:                                            ; preds = %loop
  br i1 false, label %loop, label %done

fail.loopexit:                                    ; preds = %loop
  br label %fail

fail:                                             ; preds = %fail.loopexit, %entry
  ret i32 -1

done:                                             ; preds = %latch
  ret i32 0
}

define i32 @change_leaves_at_once(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 %ordered, label %loop.preheader, label %fail

loop.preheader:                                   ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop.preheader, %latch
  %inside = icmp ult i32 0, %len
  br i1 %inside, label %latch, label %fail.loopexit

latch:                                            ; preds = %loop
  call void (...) @use(i32 0)
  %next = add nuw nsw i32 0, 1
  br i1 false, label %loop, label %done

fail.loopexit:                                    ; preds = %loop
  br label %fail

fail:                                             ; preds = %fail.loopexit, %entry
  ret i32 -1

done:                                             ; preds = %latch
  ret i32 0
}

define i32 @change_check_never_fails(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ult i32 %n, %len
  br i1 %ordered, label %loop.preheader, label %fail

loop.preheader:                                   ; preds = %entry
  %0 = call i32 @llvm.umax.i32(i32 %n, i32 1)
  br label %loop

loop:                                             ; preds = %loop.preheader, %latch
  %i = phi i32 [ %next, %latch ], [ 0, %loop.preheader ]
  br i1 true, label %latch, label %fail.loopexit

latch:                                            ; preds = %loop
  call void (...) @use(i32 %i)
  %next = add nuw i32 %i, 1
  %exitcond = icmp ne i32 %next, %0
  br i1 %exitcond, label %loop, label %done

fail.loopexit:                                    ; preds = %loop
  br label %fail

fail:                                             ; preds = %fail.loopexit, %entry
  ret i32 -1

done:                                             ; preds = %latch
  ret i32 0
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { nounwind willreturn }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
