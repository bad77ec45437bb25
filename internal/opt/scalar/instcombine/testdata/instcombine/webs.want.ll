define i32 @change_scalar_in_bytes(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %m = phi i32 [ %start, %entry ], [ %0, %loop ]
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds nuw i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %0 = call i32 @llvm.umax.i32(i32 %m, i32 %x)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i32 %0
}

define <4 x i8> @bytes_from_outside(ptr %a, i64 %n, <4 x i8> %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi <4 x i8> [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds nuw i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %old = bitcast <4 x i8> %m to i32
  %leads = icmp ult i32 %x, %old
  %new = bitcast i32 %x to <4 x i8>
  %best = select i1 %leads, <4 x i8> %m, <4 x i8> %new
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret <4 x i8> %best
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
