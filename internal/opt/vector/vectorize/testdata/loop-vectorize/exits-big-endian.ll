; flags: -pass-remarks -force-vector-width=4 -force-vector-interleave=2
target datalayout = "E-m:e-i64:64-n32:64"
target triple = "powerpc64-linux-gnu"

@table = global [20 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 15, i32 22, i32 6, i32 13, i32 20, i32 4, i32 11, i32 18, i32 2, i32 9, i32 16, i32 0, i32 7, i32 14, i32 21]

define i64 @change_search(i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit
exit:
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}
