; flags: -pass-remarks -force-vector-interleave=1
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; The checks are made only once the trips are known to be enough to win them back.
define void @change_long_sum(ptr %out, ptr %in0, ptr %in1, ptr %in2, ptr %in3, ptr %in4, ptr %in5, ptr %in6, ptr %in7, ptr %in8, ptr %in9, ptr %in10, ptr %in11, ptr %in12, ptr %in13, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s0.at = getelementptr inbounds i32, ptr %in0, i64 %i
  %s0 = load i32, ptr %s0.at
  %x1.at = getelementptr inbounds i32, ptr %in1, i64 %i
  %x1 = load i32, ptr %x1.at
  %s1 = add i32 %s0, %x1
  %x2.at = getelementptr inbounds i32, ptr %in2, i64 %i
  %x2 = load i32, ptr %x2.at
  %s2 = add i32 %s1, %x2
  %x3.at = getelementptr inbounds i32, ptr %in3, i64 %i
  %x3 = load i32, ptr %x3.at
  %s3 = add i32 %s2, %x3
  %x4.at = getelementptr inbounds i32, ptr %in4, i64 %i
  %x4 = load i32, ptr %x4.at
  %s4 = add i32 %s3, %x4
  %x5.at = getelementptr inbounds i32, ptr %in5, i64 %i
  %x5 = load i32, ptr %x5.at
  %s5 = add i32 %s4, %x5
  %x6.at = getelementptr inbounds i32, ptr %in6, i64 %i
  %x6 = load i32, ptr %x6.at
  %s6 = add i32 %s5, %x6
  %x7.at = getelementptr inbounds i32, ptr %in7, i64 %i
  %x7 = load i32, ptr %x7.at
  %s7 = add i32 %s6, %x7
  %x8.at = getelementptr inbounds i32, ptr %in8, i64 %i
  %x8 = load i32, ptr %x8.at
  %s8 = add i32 %s7, %x8
  %x9.at = getelementptr inbounds i32, ptr %in9, i64 %i
  %x9 = load i32, ptr %x9.at
  %s9 = add i32 %s8, %x9
  %x10.at = getelementptr inbounds i32, ptr %in10, i64 %i
  %x10 = load i32, ptr %x10.at
  %s10 = add i32 %s9, %x10
  %x11.at = getelementptr inbounds i32, ptr %in11, i64 %i
  %x11 = load i32, ptr %x11.at
  %s11 = add i32 %s10, %x11
  %x12.at = getelementptr inbounds i32, ptr %in12, i64 %i
  %x12 = load i32, ptr %x12.at
  %s12 = add i32 %s11, %x12
  %x13.at = getelementptr inbounds i32, ptr %in13, i64 %i
  %x13 = load i32, ptr %x13.at
  %s13 = add i32 %s12, %x13
  %out.at = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 %s13, ptr %out.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Every array is checked against nearly every other, to save one instruction for each.
define void @keep_many_copies(ptr %in0, ptr %out0, ptr %in1, ptr %out1, ptr %in2, ptr %out2, ptr %in3, ptr %out3, ptr %in4, ptr %out4, ptr %in5, ptr %out5, ptr %in6, ptr %out6, ptr %in7, ptr %out7, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x0.at = getelementptr inbounds i64, ptr %in0, i64 %i
  %x0 = load i64, ptr %x0.at
  %out0.at = getelementptr inbounds i64, ptr %out0, i64 %i
  store i64 %x0, ptr %out0.at
  %x1.at = getelementptr inbounds i64, ptr %in1, i64 %i
  %x1 = load i64, ptr %x1.at
  %out1.at = getelementptr inbounds i64, ptr %out1, i64 %i
  store i64 %x1, ptr %out1.at
  %x2.at = getelementptr inbounds i64, ptr %in2, i64 %i
  %x2 = load i64, ptr %x2.at
  %out2.at = getelementptr inbounds i64, ptr %out2, i64 %i
  store i64 %x2, ptr %out2.at
  %x3.at = getelementptr inbounds i64, ptr %in3, i64 %i
  %x3 = load i64, ptr %x3.at
  %out3.at = getelementptr inbounds i64, ptr %out3, i64 %i
  store i64 %x3, ptr %out3.at
  %x4.at = getelementptr inbounds i64, ptr %in4, i64 %i
  %x4 = load i64, ptr %x4.at
  %out4.at = getelementptr inbounds i64, ptr %out4, i64 %i
  store i64 %x4, ptr %out4.at
  %x5.at = getelementptr inbounds i64, ptr %in5, i64 %i
  %x5 = load i64, ptr %x5.at
  %out5.at = getelementptr inbounds i64, ptr %out5, i64 %i
  store i64 %x5, ptr %out5.at
  %x6.at = getelementptr inbounds i64, ptr %in6, i64 %i
  %x6 = load i64, ptr %x6.at
  %out6.at = getelementptr inbounds i64, ptr %out6, i64 %i
  store i64 %x6, ptr %out6.at
  %x7.at = getelementptr inbounds i64, ptr %in7, i64 %i
  %x7 = load i64, ptr %x7.at
  %out7.at = getelementptr inbounds i64, ptr %out7, i64 %i
  store i64 %x7, ptr %out7.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
