define void @keep_triangular(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %add, %end ], [ 0, %entry ]
  %add = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 0, %add
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2.1 = icmp slt i64 %inc, %add
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_volatile_store(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store volatile i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_volatile_load(ptr noalias %a, ptr noalias %p) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %0 = load volatile i32, ptr %p
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 %0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_atomic(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store atomic i32 0, ptr %at4 release, align 4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_call(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  call void @opaque()
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

declare void @opaque()

; Function Attrs: strictfp
define void @keep_strictfp(ptr %a) #0 {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

; Function Attrs: optsize
define void @keep_optsize(ptr %a) #1 {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_unroll_pragma(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end, !llvm.loop !0

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_vectorize_pragma(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end, !llvm.loop !2

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_indirect_store(ptr noalias %a, ptr noalias %p) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %conv = trunc i64 %j to i32
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %0 = load i32, ptr %at
  %conv4 = sext i32 %0 to i64
  %add = add nsw i64 %conv4, %j
  %at5 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %conv, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:                                             ; preds = %end
  ret void
}

define void @keep_lookup(ptr %a, ptr %t) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %mul = mul nsw i64 %i, %j
  %at = getelementptr inbounds i32, ptr %t, i64 %mul
  %0 = load i32, ptr %at
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  store i32 %0, ptr %at5
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:                                             ; preds = %end
  ret void
}

define void @keep_search(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %if.end, %cond1.preheader
  %i = phi i64 [ %inc, %if.end ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %cmp5 = icmp eq i32 %0, 0
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %body3
  call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %body3
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %if.end
  %inc9 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:                                            ; preds = %end
  ret void
}

declare void @llvm.trap()

define void @keep_unknown_count(ptr noalias %a, ptr noalias %len) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  %at = getelementptr inbounds i64, ptr %len, i64 %j
  %0 = load i64, ptr %at
  %cmp2 = icmp slt i64 0, %0
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  store i32 0, ptr %at5
  %inc = add nsw i64 %i, 1
  %1 = load i64, ptr %at
  %cmp2.1 = icmp slt i64 %inc, %1
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:                                             ; preds = %end
  ret void
}

attributes #0 = { strictfp }
attributes #1 = { optsize }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.vectorize.enable", i1 true}
; @keep_triangular, loop %cond1.preheader: loop-interchange: the trips of a loop in it depend on its counter
; @keep_volatile_store, loop %cond1.preheader: loop-interchange: the store to %at4 is neither plain arithmetic, nor a plain load or store
; @keep_volatile_load, loop %cond1.preheader: loop-interchange: %0 is neither plain arithmetic, nor a plain load or store
; @keep_atomic, loop %cond1.preheader: loop-interchange: the store to %at4 is neither plain arithmetic, nor a plain load or store
; @keep_indirect_store, loop %cond1.preheader: loop-interchange: the address of the store to %at5 is not affine
; @keep_lookup, loop %cond1.preheader: loop-interchange: the address of %0 is not affine, and a store may change what it reads
; @keep_search, loop %cond1.preheader: loop-interchange: it may be left at the br in %body3, which cannot be ruled out beforehand
; @keep_unknown_count, loop %cond1.preheader: loop-interchange: whether a loop runs depends on %cmp2, which is not affine
