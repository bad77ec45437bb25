define void @keep_flow(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %conv = trunc i64 %i to i32
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %conv, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body5.preheader

body5.preheader:                                  ; preds = %body
  br label %body5

body5:                                            ; preds = %body5, %body5.preheader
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

end12:                                            ; preds = %body5
  ret void
}

define void @keep_anti(ptr noalias %a, ptr noalias %b) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %at1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %0, ptr %at1
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body5.preheader

body5.preheader:                                  ; preds = %body
  br label %body5

body5:                                            ; preds = %body5, %body5.preheader
  %i2 = phi i64 [ %add, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %b, i64 %i2
  %1 = load i32, ptr %at6
  %add = add nsw i64 %i2, 1
  %at7 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %1, ptr %at7
  %cmp4 = icmp slt i64 %add, 5
  br i1 %cmp4, label %body5, label %end10

end10:                                            ; preds = %body5
  ret void
}

define void @keep_output(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:                                  ; preds = %body
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %i1 = phi i64 [ %add6, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %0 = load i32, ptr %at5
  %add = add nsw i32 %0, 2
  %add6 = add nsw i64 %i1, 1
  %at7 = getelementptr inbounds i32, ptr %a, i64 %add6
  store i32 %add, ptr %at7
  %cmp3 = icmp slt i64 %add6, 5
  br i1 %cmp3, label %body4, label %end10

end10:                                            ; preds = %body4
  ret void
}

define void @keep_result(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %s = phi i32 [ %add, %body ], [ 0, %entry ]
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %s, %0
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:                                  ; preds = %body
  %add.lcssa = phi i32 [ %add, %body ]
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %sub = sub nsw i32 %1, %add.lcssa
  store i32 %sub, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:                                             ; preds = %body4
  ret void
}

define void @keep_store_between(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %end

end:                                              ; preds = %body
  %at1 = getelementptr inbounds i32, ptr %a, i64 2
  store i32 0, ptr %at1
  br label %body5

body5:                                            ; preds = %body5, %end
  %i2 = phi i64 [ %inc8, %body5 ], [ 0, %end ]
  %at6 = getelementptr inbounds i32, ptr %a, i64 %i2
  %1 = load i32, ptr %at6
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at6
  %inc8 = add nsw i64 %i2, 1
  %cmp4 = icmp slt i64 %inc8, 5
  br i1 %cmp4, label %body5, label %end9

end9:                                             ; preds = %body5
  ret void
}

define void @keep_call_between(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %end

end:                                              ; preds = %body
  call void @opaque()
  br label %body4

body4:                                            ; preds = %body4, %end
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %end ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:                                             ; preds = %body4
  ret void
}

declare void @opaque()

define void @keep_volatile(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  store volatile i32 1, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:                                  ; preds = %body
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  store volatile i32 2, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:                                             ; preds = %body4
  ret void
}

define void @keep_other_count(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:                                  ; preds = %body
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 6
  br i1 %cmp3, label %body4, label %end8

end8:                                             ; preds = %body4
  ret void
}

define void @keep_condition(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %end

end:                                              ; preds = %body
  %at1 = getelementptr inbounds i32, ptr %a, i64 4
  %1 = load i32, ptr %at1
  %tobool = icmp ne i32 %1, 0
  br i1 %tobool, label %body5.preheader, label %if.end

body5.preheader:                                  ; preds = %end
  br label %body5

body5:                                            ; preds = %body5, %body5.preheader
  %i2 = phi i64 [ %inc8, %body5 ], [ 0, %body5.preheader ]
  %at6 = getelementptr inbounds i32, ptr %a, i64 %i2
  %2 = load i32, ptr %at6
  %mul = mul nsw i32 %2, 3
  store i32 %mul, ptr %at6
  %inc8 = add nsw i64 %i2, 1
  %cmp4 = icmp slt i64 %inc8, 5
  br i1 %cmp4, label %body5, label %if.end.loopexit

if.end.loopexit:                                  ; preds = %body5
  br label %if.end

if.end:                                           ; preds = %if.end.loopexit, %end
  ret void
}
; @keep_flow, loop %body: loop-fusion: another order would break the flow dependence of %1 on the store to %at, whose directions are [>]
; @keep_anti, loop %body: loop-fusion: another order would break the anti dependence of the store to %at7 on %0, whose directions are [>]
; @keep_output, loop %body: loop-fusion: another order would break the output dependence of the store to %at7 on the store to %at, whose directions are [>]
; @keep_result, loop %body: loop-fusion: the loop after it needs one of its results, or the code between them can pass neither
; @keep_store_between, loop %body: loop-fusion: the loop after it needs one of its results, or the code between them can pass neither
