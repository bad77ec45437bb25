; passes: print<da>

define void @keep_skewed(ptr %a, i64 %n, i64 %m) {
entry:
  %cmp = icmp slt i64 1, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end11

cond1.preheader.preheader:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc10, %end ], [ 1, %cond1.preheader.preheader ]
  %sub = sub nsw i64 %m, 1
  %cmp2 = icmp slt i64 0, %sub
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %sub4 = sub nsw i64 %i, 1
  %mul = mul nsw i64 %sub4, %m
  %add = add nsw i64 %mul, %j
  %add5 = add nsw i64 %add, 1
  %at = getelementptr inbounds i32, ptr %a, i64 %add5
  %0 = load i32, ptr %at
  %mul6 = mul nsw i64 %i, %m
  %add7 = add nsw i64 %mul6, %j
  %at8 = getelementptr inbounds i32, ptr %a, i64 %add7
  store i32 %0, ptr %at8
  %inc = add nsw i64 %j, 1
  %cmp2.1 = icmp slt i64 %inc, %sub
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %inc10 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc10, %n
  br i1 %cmp1, label %cond1.preheader, label %end11.loopexit

end11.loopexit:
  br label %end11

end11:
  ret void
}

define void @keep_product(ptr %c, ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end16

cond1.preheader.preheader:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc15, %end13 ], [ 0, %cond1.preheader.preheader ]
  br label %cond4.preheader

cond4.preheader:
  %j = phi i64 [ %inc12, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:
  %k = phi i64 [ %inc, %body6 ], [ 0, %cond4.preheader ]
  %mul = mul nsw i64 %i, %n
  %add = add nsw i64 %mul, %k
  %at = getelementptr inbounds float, ptr %a, i64 %add
  %0 = load float, ptr %at
  %add8 = add nsw i64 %mul, %j
  %at9 = getelementptr inbounds float, ptr %c, i64 %add8
  %1 = load float, ptr %at9
  %add10 = fadd float %1, %0
  store float %add10, ptr %at9
  %inc = add nsw i64 %k, 1
  %cmp5 = icmp slt i64 %inc, %n
  br i1 %cmp5, label %body6, label %end

end:
  %inc12 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc12, %n
  br i1 %cmp2, label %cond4.preheader, label %end13

end13:
  %inc15 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc15, %n
  br i1 %cmp1, label %cond1.preheader, label %end16.loopexit

end16.loopexit:
  br label %end16

end16:
  ret void
}

define void @keep_constant_rows(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [32 x i32], ptr %a, i64 %i
  %add = add nsw i64 %j, 3
  %at4 = getelementptr inbounds [32 x i32], ptr %at, i64 0, i64 %add
  %0 = load i32, ptr %at4
  %add5 = add nsw i64 %i, 2
  %at6 = getelementptr inbounds [32 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [32 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 8
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 8
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; The two triangles do not meet.
define void @keep_triangles(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end9

cond1.preheader.preheader:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc8, %end ], [ 0, %cond1.preheader.preheader ]
  %cmp2 = icmp slt i64 0, %i
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %mul = mul nsw i64 %j, %n
  %add = add nsw i64 %mul, %i
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  %0 = load i32, ptr %at
  %mul4 = mul nsw i64 %i, %n
  %add5 = add nsw i64 %mul4, %j
  %at6 = getelementptr inbounds i32, ptr %a, i64 %add5
  store i32 %0, ptr %at6
  %inc = add nsw i64 %j, 1
  %cmp2.1 = icmp slt i64 %inc, %i
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %inc8 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc8, %n
  br i1 %cmp1, label %cond1.preheader, label %end9.loopexit

end9.loopexit:
  br label %end9

end9:
  ret void
}

; Even and odd elements do not meet.
define void @keep_even_and_odd(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end

body.preheader:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %body.preheader ]
  %mul = mul nsw i64 2, %i
  %add = add nsw i64 %mul, 1
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  %0 = load i32, ptr %at
  %at2 = getelementptr inbounds i32, ptr %a, i64 %mul
  store i32 %0, ptr %at2
  %inc = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc, %n
  br i1 %cmp1, label %body, label %end.loopexit

end.loopexit:
  br label %end

end:
  ret void
}

; A store of eight bytes covers the next trip's load of four.
define void @keep_mixed_sizes(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end

body.preheader:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %body.preheader ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %conv = sext i32 %0 to i64
  store i64 %conv, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc, %n
  br i1 %cmp1, label %body, label %end.loopexit

end.loopexit:
  br label %end

end:
  ret void
}

define void @keep_memset(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end

body.preheader:
  br label %body

body:
  %i = phi i64 [ %add, %body ], [ 0, %body.preheader ]
  %at = getelementptr inbounds [32 x i8], ptr %a, i64 %i
  %add = add nsw i64 %i, 1
  %at1 = getelementptr inbounds [32 x i8], ptr %a, i64 %add
  %0 = load i8, ptr %at1
  call void @llvm.memset.p0.i64(ptr align 1 %at, i8 %0, i64 8, i1 false)
  %cmp1 = icmp slt i64 %add, %n
  br i1 %cmp1, label %body, label %end.loopexit

end.loopexit:
  br label %end

end:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg)

; The outer loop has no model, and the inner has one.
define void @keep_inner_only(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end7

body.preheader:
  br label %body

body:
  %i = phi i64 [ %inc6, %end ], [ 0, %body.preheader ]
  call void @opaque()
  br label %body3

body3:
  %j = phi i64 [ %add, %body3 ], [ 0, %body ]
  %at = getelementptr inbounds i32, ptr %a, i64 %j
  %0 = load i32, ptr %at
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %0, ptr %at4
  %cmp2 = icmp slt i64 %add, %n
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc6, %n
  br i1 %cmp1, label %body, label %end7.loopexit

end7.loopexit:
  br label %end7

end7:
  ret void
}

declare void @opaque()
