; flags: -pass-remarks -mcpu=x86-64-v3
; The same loop is left scalar in main, where it runs just once.
target triple = "x86_64-linux-gnu"

define void @change_fill(ptr %b, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %scaled = mul i32 %h, 1103515245
  %r = add i32 %scaled, 12345
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 256
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @main(ptr %b, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %scaled = mul i32 %h, 1103515245
  %r = add i32 %scaled, 12345
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 256
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
