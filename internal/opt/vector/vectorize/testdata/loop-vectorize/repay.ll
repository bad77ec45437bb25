; flags: -pass-remarks -mattr=+avx2
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; The vector loop is entered only for enough trips to repay the search for the winner. The scalar loop may still be unrolled.
define float @change_maximum(ptr %a, ptr noalias %b, i64 %n, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi float [ %start, %entry ], [ %new, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %beats = fcmp ogt float %x, %h
  %new = select i1 %beats, float %x, float %h
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %new, %loop ]
  ret float %result
}

define float @keep_maximum_of_forty(ptr %a, ptr noalias %b, i64 %n, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi float [ %start, %entry ], [ %new, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %beats = fcmp ogt float %x, %h
  %new = select i1 %beats, float %x, float %h
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 40
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %new, %loop ]
  ret float %result
}

define i32 @keep_digits(ptr %a, ptr noalias %b, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %new, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, 10
  %new = add i32 %scaled, %x
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %new, %loop ]
  ret i32 %result
}
