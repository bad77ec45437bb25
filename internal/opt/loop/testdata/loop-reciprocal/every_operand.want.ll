define i32 @change_unsigned() {
entry:
  br label %outer

outer:                                            ; preds = %outer.latch, %entry
  %d = phi i4 [ 1, %entry ], [ %d.next, %outer.latch ]
  %h0 = phi i32 [ 0, %entry ], [ %h3.lcssa, %outer.latch ]
  %0 = call i4 @llvm.umax.i4(i4 %d, i4 1)
  %1 = udiv i4 -1, %0
  %d.reciprocal = zext i4 %1 to i8
  br label %loop

loop:                                             ; preds = %loop, %outer
  %i = phi i4 [ 0, %outer ], [ %next, %loop ]
  %h1 = phi i32 [ %h0, %outer ], [ %h3, %loop ]
  %least = icmp eq i4 %i, -8
  %negates = icmp eq i4 %d, -1
  %overflows = and i1 %least, %negates
  %x = select i1 %overflows, i4 0, i4 %i
  %2 = zext i4 %x to i8
  %3 = mul nuw i8 %2, %d.reciprocal
  %4 = lshr i8 %3, 4
  %5 = trunc i8 %4 to i4
  %6 = mul i4 %5, %d
  %7 = sub i4 %x, %6
  %8 = icmp uge i4 %7, %d
  %9 = zext i1 %8 to i4
  %q = add i4 %5, %9
  %10 = sub i4 %7, %d
  %r = call i4 @llvm.umin.i4(i4 %7, i4 %10)
  %pair0 = insertelement <2 x i4> poison, i4 %q, i64 0
  %pair = insertelement <2 x i4> %pair0, i4 %r, i64 1
  %byte = bitcast <2 x i4> %pair to i8
  %wide = zext i8 %byte to i32
  %h2 = mul i32 %h1, 16777619
  %h3 = add i32 %h2, %wide
  %next = add i4 %i, 1
  %more = icmp ne i4 %next, 0
  br i1 %more, label %loop, label %outer.latch

outer.latch:                                      ; preds = %loop
  %h3.lcssa = phi i32 [ %h3, %loop ]
  %d.next = add i4 %d, 1
  %again = icmp ne i4 %d.next, 0
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %outer.latch
  %h3.lcssa.lcssa = phi i32 [ %h3.lcssa, %outer.latch ]
  ret i32 %h3.lcssa.lcssa
}

define i32 @change_signed() {
entry:
  br label %outer

outer:                                            ; preds = %outer.latch, %entry
  %d = phi i4 [ 1, %entry ], [ %d.next, %outer.latch ]
  %h0 = phi i32 [ 0, %entry ], [ %h3.lcssa, %outer.latch ]
  %0 = call i4 @llvm.abs.i4(i4 %d, i1 false)
  %1 = call i4 @llvm.umax.i4(i4 %0, i4 1)
  %2 = udiv i4 -1, %1
  %d.reciprocal = zext i4 %2 to i8
  br label %loop

loop:                                             ; preds = %loop, %outer
  %i = phi i4 [ 0, %outer ], [ %next, %loop ]
  %h1 = phi i32 [ %h0, %outer ], [ %h3, %loop ]
  %least = icmp eq i4 %i, -8
  %negates = icmp eq i4 %d, -1
  %overflows = and i1 %least, %negates
  %x = select i1 %overflows, i4 0, i4 %i
  %3 = call i4 @llvm.abs.i4(i4 %x, i1 false)
  %4 = zext i4 %3 to i8
  %5 = mul nuw i8 %4, %d.reciprocal
  %6 = lshr i8 %5, 4
  %7 = trunc i8 %6 to i4
  %8 = mul i4 %7, %0
  %9 = sub i4 %3, %8
  %10 = icmp uge i4 %9, %0
  %11 = zext i1 %10 to i4
  %12 = add i4 %7, %11
  %13 = xor i4 %x, %d
  %14 = ashr i4 %13, 3
  %15 = xor i4 %12, %14
  %q = sub i4 %15, %14
  %16 = sub i4 %9, %0
  %17 = call i4 @llvm.umin.i4(i4 %9, i4 %16)
  %18 = ashr i4 %x, 3
  %19 = xor i4 %17, %18
  %r = sub i4 %19, %18
  %pair0 = insertelement <2 x i4> poison, i4 %q, i64 0
  %pair = insertelement <2 x i4> %pair0, i4 %r, i64 1
  %byte = bitcast <2 x i4> %pair to i8
  %wide = zext i8 %byte to i32
  %h2 = mul i32 %h1, 16777619
  %h3 = add i32 %h2, %wide
  %next = add i4 %i, 1
  %more = icmp ne i4 %next, 0
  br i1 %more, label %loop, label %outer.latch

outer.latch:                                      ; preds = %loop
  %h3.lcssa = phi i32 [ %h3, %loop ]
  %d.next = add i4 %d, 1
  %again = icmp ne i4 %d.next, 0
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %outer.latch
  %h3.lcssa.lcssa = phi i32 [ %h3.lcssa, %outer.latch ]
  ret i32 %h3.lcssa.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i4 @llvm.abs.i4(i4, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i4 @llvm.umax.i4(i4, i4) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i4 @llvm.umin.i4(i4, i4) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
