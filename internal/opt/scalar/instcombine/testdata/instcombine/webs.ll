define i32 @change_scalar_in_bytes(ptr %a, i64 %n, i32 %start) {
entry:
  %bytes = bitcast i32 %start to <4 x i8>
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi <4 x i8> [ %bytes, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %old = bitcast <4 x i8> %m to i32
  %leads = icmp ult i32 %x, %old
  %new = bitcast i32 %x to <4 x i8>
  %best = select i1 %leads, <4 x i8> %m, <4 x i8> %new
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = bitcast <4 x i8> %best to i32
  ret i32 %r
}

; Some of the bytes may be poison, and others not.
define <4 x i8> @bytes_from_outside(ptr %a, i64 %n, <4 x i8> %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi <4 x i8> [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %old = bitcast <4 x i8> %m to i32
  %leads = icmp ult i32 %x, %old
  %new = bitcast i32 %x to <4 x i8>
  %best = select i1 %leads, <4 x i8> %m, <4 x i8> %new
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret <4 x i8> %best
}
