; flags: -force-loop-nests -pass-remarks

; The second reads what a later trip of the first stores.
define void @keep_flow(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %conv = trunc i64 %i to i32
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %conv, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body5.preheader

body5.preheader:
  br label %body5

body5:
  %i1 = phi i64 [ %add, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %a, i64 %i1
  %0 = load i32, ptr %at6
  %add = add nsw i64 %i1, 1
  %at7 = getelementptr inbounds i32, ptr %a, i64 %add
  %1 = load i32, ptr %at7
  %add8 = add nsw i32 %0, %1
  %at9 = getelementptr inbounds i32, ptr %b, i64 %i1
  store i32 %add8, ptr %at9
  %cmp3 = icmp slt i64 %add, 5
  br i1 %cmp3, label %body5, label %end12

end12:
  ret void
}

; The second overwrites what a later trip of the first reads.
define void @keep_anti(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %at1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %0, ptr %at1
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body5.preheader

body5.preheader:
  br label %body5

body5:
  %i2 = phi i64 [ %add, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %b, i64 %i2
  %1 = load i32, ptr %at6
  %add = add nsw i64 %i2, 1
  %at7 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %1, ptr %at7
  %cmp4 = icmp slt i64 %add, 5
  br i1 %cmp4, label %body5, label %end10

end10:
  ret void
}

; A later trip of the first would overwrite the second's store.
define void @keep_output(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  br label %body4

body4:
  %i1 = phi i64 [ %add6, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %0 = load i32, ptr %at5
  %add = add nsw i32 %0, 2
  %add6 = add nsw i64 %i1, 1
  %at7 = getelementptr inbounds i32, ptr %a, i64 %add6
  store i32 %add, ptr %at7
  %cmp3 = icmp slt i64 %add6, 5
  br i1 %cmp3, label %body4, label %end10

end10:
  ret void
}

; The second needs the whole sum.
define void @keep_result(ptr %a) {
entry:
  br label %body

body:
  %s = phi i32 [ %add, %body ], [ 0, %entry ]
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %s, %0
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  %add.lcssa = phi i32 [ %add, %body ]
  br label %body4

body4:
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %sub = sub nsw i32 %1, %add.lcssa
  store i32 %sub, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:
  ret void
}

; The store between them can pass neither.
define void @keep_store_between(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %end

end:
  %at1 = getelementptr inbounds i32, ptr %a, i64 2
  store i32 0, ptr %at1
  br label %body5

body5:
  %i2 = phi i64 [ %inc8, %body5 ], [ 0, %end ]
  %at6 = getelementptr inbounds i32, ptr %a, i64 %i2
  %1 = load i32, ptr %at6
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at6
  %inc8 = add nsw i64 %i2, 1
  %cmp4 = icmp slt i64 %inc8, 5
  br i1 %cmp4, label %body5, label %end9

end9:
  ret void
}

define void @keep_call_between(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %end

end:
  call void @opaque()
  br label %body4

body4:
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %end ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:
  ret void
}

declare void @opaque()

define void @keep_volatile(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store volatile i32 1, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  br label %body4

body4:
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  store volatile i32 2, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:
  ret void
}

define void @keep_other_count(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:
  br label %body4

body4:
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 6
  br i1 %cmp3, label %body4, label %end8

end8:
  ret void
}

; Whether the second runs depends on the first.
define void @keep_condition(ptr %a) {
entry:
  br label %body

body:
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %end

end:
  %at1 = getelementptr inbounds i32, ptr %a, i64 4
  %1 = load i32, ptr %at1
  %tobool = icmp ne i32 %1, 0
  br i1 %tobool, label %body5.preheader, label %if.end

body5.preheader:
  br label %body5

body5:
  %i2 = phi i64 [ %inc8, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %a, i64 %i2
  %2 = load i32, ptr %at6
  %mul = mul nsw i32 %2, 3
  store i32 %mul, ptr %at6
  %inc8 = add nsw i64 %i2, 1
  %cmp4 = icmp slt i64 %inc8, 5
  br i1 %cmp4, label %body5, label %if.end.loopexit

if.end.loopexit:
  br label %if.end

if.end:
  ret void
}
