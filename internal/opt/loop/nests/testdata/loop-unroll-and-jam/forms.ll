; flags: -force-loop-nests -unroll-and-jam-count=2 -vectorize-loops=false -pass-remarks

; The sum of the first row skips its loop.
define void @change_skipped_loop(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc7, %end ], [ 0, %entry ]
  %cmp2 = icmp slt i64 0, %i
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %s = phi i32 [ %xor, %body3 ], [ 7, %body3.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %xor = xor i32 %s, %0
  %inc = add nsw i64 %j, 1
  %cmp2.1 = icmp slt i64 %inc, %i
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  %s.lcssa.loopexit = phi i32 [ %xor, %body3 ]
  br label %end

end:
  %s.lcssa = phi i32 [ 7, %cond1.preheader ], [ %s.lcssa.loopexit, %end.loopexit ]
  %at5 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %s.lcssa, ptr %at5
  %inc7 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  ret void
}

; Each side of the branch has a loop.
define void @change_either_loop(ptr %a, i64 %n) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc16, %if.end ], [ 0, %entry ]
  %and = and i64 %n, 3
  %cmp1 = icmp slt i64 %i, %and
  br i1 %cmp1, label %body4.preheader, label %body9.preheader

body4.preheader:
  br label %body4

body4:
  %j = phi i64 [ %inc, %body4 ], [ 0, %body4.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 1, ptr %at5
  %inc = add nsw i64 %j, 1
  %cmp3 = icmp slt i64 %inc, 2
  br i1 %cmp3, label %body4, label %if.end.loopexit

body9.preheader:
  br label %body9

body9:
  %j6 = phi i64 [ %inc13, %body9 ], [ 0, %body9.preheader ]
  %at10 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at11 = getelementptr inbounds [16 x i32], ptr %at10, i64 0, i64 %j6
  store i32 2, ptr %at11
  %inc13 = add nsw i64 %j6, 1
  %cmp8 = icmp slt i64 %inc13, 3
  br i1 %cmp8, label %body9, label %if.end.loopexit1

if.end.loopexit:
  br label %if.end

if.end.loopexit1:
  br label %if.end

if.end:
  %inc16 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc16, 4
  br i1 %cmp, label %body, label %end17

end17:
  ret void
}

; Pointers are the counters.
define void @change_pointers(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %do.end ], [ 0, %entry ]
  %mul = mul nsw i64 16, %i
  %add.ptr = getelementptr inbounds i32, ptr %a, i64 %mul
  %add.ptr1 = getelementptr inbounds i32, ptr %add.ptr, i64 3
  br label %do.body

do.body:
  %p = phi ptr [ %add.ptr, %body ], [ %incdec.ptr, %do.body ]
  %sub.ptr.lhs.cast = ptrtoint ptr %p to i64
  %sub.ptr.rhs.cast = ptrtoint ptr %a to i64
  %sub.ptr.sub = sub i64 %sub.ptr.lhs.cast, %sub.ptr.rhs.cast
  %sub.ptr.div = sdiv exact i64 %sub.ptr.sub, 4
  %conv = trunc i64 %sub.ptr.div to i32
  store i32 %conv, ptr %p
  %incdec.ptr = getelementptr inbounds nuw i32, ptr %p, i32 1
  %cmp2 = icmp ne ptr %incdec.ptr, %add.ptr1
  br i1 %cmp2, label %do.body, label %do.end

do.end:
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 2
  br i1 %cmp, label %body, label %end

end:
  ret void
}

; The last value that the inner loop loads is used after it.
define void @change_last_value(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %t = load i32, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %t.lcssa = phi i32 [ %t, %body3 ]
  %at5 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %t.lcssa, ptr %at5
  %inc7 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  ret void
}

; The bound is loaded again on each trip, since a store might change it.
define void @change_reloaded_bound(ptr %a, ptr %n) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  %0 = load i32, ptr %n
  %cmp2 = icmp slt i32 0, %0
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:
  br label %body3

body3:
  %j = phi i32 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %idxprom = sext i32 %j to i64
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %idxprom
  store i32 %j, ptr %at4
  %inc = add nsw i32 %j, 1
  %1 = load i32, ptr %n
  %cmp2.1 = icmp slt i32 %inc, %1
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:
  br label %end

end:
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 2
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

define void @change_selected(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %i = phi i64 [ %inc14, %end ], [ 0, %entry ]
  br label %body3

body3:
  %j = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %cmp5 = icmp sgt i32 %0, 0
  br i1 %cmp5, label %if.then, label %if.else

if.then:
  %add = add nsw i64 %j, 8
  %at7 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add
  store i32 %0, ptr %at7
  br label %if.end

if.else:
  %add9 = add nsw i64 %j, 4
  %at10 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add9
  store i32 %0, ptr %at10
  br label %if.end

if.end:
  %v = phi i32 [ 1, %if.then ], [ %0, %if.else ]
  store i32 %v, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc14 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc14, 2
  br i1 %cmp, label %cond1.preheader, label %end15

end15:
  ret void
}

define void @change_memcpy(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc10, %end ], [ 0, %entry ]
  %at = getelementptr inbounds [16 x i8], ptr %a, i64 %i
  %at1 = getelementptr inbounds [16 x i8], ptr %b, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %at, ptr align 1 %at1, i64 3, i1 false)
  br label %body5

body5:
  %j = phi i64 [ %inc, %body5 ], [ 0, %body ]
  %at7 = getelementptr inbounds [16 x i8], ptr %at, i64 0, i64 %j
  %0 = load i8, ptr %at7
  %conv = sext i8 %0 to i32
  %xor = xor i32 %conv, 1
  %conv8 = trunc i32 %xor to i8
  store i8 %conv8, ptr %at7
  %inc = add nsw i64 %j, 1
  %cmp4 = icmp slt i64 %inc, 3
  br i1 %cmp4, label %body5, label %end

end:
  %inc10 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc10, 2
  br i1 %cmp, label %body, label %end11

end11:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg)
