; flags: -force-loop-nests -pass-remarks

; A bounds check is decided for the whole nest.
define void @change_bounds_check(ptr %a, i64 %len) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %add = add nsw i64 %i, %j
  %cmp4 = icmp uge i64 %add, %len
  br i1 %cmp4, label %if.then, label %if.end

if.then:
  call void @llvm.trap()
  unreachable

if.end:
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 3
  br i1 %cmp, label %cond1.preheader, label %end8

end8:
  ret void
}

declare void @llvm.trap()

; A size in memory is loaded before the nest, and checked to be apart from the stores.
define void @change_loaded_size(ptr noalias %a, ptr %m) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc5, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %0 = load i32, ptr %m
  %and = and i32 %0, 7
  %conv = sext i32 %and to i64
  %mul = mul nsw i64 %i, %conv
  %add = add nsw i64 %mul, %j
  %at = getelementptr inbounds i64, ptr %a, i64 %add
  store i64 %j, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 2
  br i1 %cmp2, label %body3, label %end

end:
  %inc5 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc5, 2
  br i1 %cmp, label %cond1.preheader, label %end6

end6:
  ret void
}

; The size is only loaded if the data say so. Before the nest, that load might trap.
define void @keep_load_might_trap(ptr noalias %a, ptr noalias %m, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %c, i64 %i
  %0 = load i32, ptr %at
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:
  %1 = load i64, ptr %m
  %mul = mul nsw i64 %i, %1
  %add = add nsw i64 %mul, %j
  %at4 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 0, ptr %at4
  br label %if.end

if.end:
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

; The same of a division.
define void @keep_division_might_trap(ptr noalias %a, i64 %m, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %c, i64 %i
  %0 = load i32, ptr %at
  %tobool = icmp ne i32 %0, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:
  %div = sdiv i64 64, %m
  %mul = mul nsw i64 %i, %div
  %add = add nsw i64 %mul, %j
  %at4 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 0, ptr %at4
  br label %if.end

if.end:
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:
  ret void
}

; A store under a condition stays under it.
define void @change_conditional(ptr noalias %a, ptr noalias %c) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc8, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds i32, ptr %c, i64 %i
  %0 = load i32, ptr %at
  %cmp4 = icmp sgt i32 %0, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:
  %conv = trunc i64 %j to i32
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at6 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %j
  store i32 %conv, ptr %at6
  br label %if.end

if.end:
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc8 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc8, 4
  br i1 %cmp, label %cond1.preheader, label %end9

end9:
  ret void
}

; A table that nothing writes may have any subscript.
define void @change_lookup(ptr noalias %a, ptr noalias %t) {
entry:
  br label %cond1.preheader

cond1.preheader:
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %and = and i32 %0, 3
  %idxprom = zext i32 %and to i64
  %at5 = getelementptr inbounds nuw i32, ptr %t, i64 %idxprom
  %1 = load i32, ptr %at5
  store i32 %1, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:
  ret void
}

; A memset is a loop over bytes.
define void @change_memset(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  %at = getelementptr inbounds [16 x i32], ptr %b, i64 %j
  call void @llvm.memset.p0.i64(ptr align 4 %at, i8 0, i64 12, i1 false)
  br label %body3

body3:
  %i = phi i64 [ %inc, %body3 ], [ 0, %body ]
  %conv = trunc i64 %j to i32
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  store i32 %conv, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %body, label %end8

end8:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg)
