define void @keep_skewed(ptr %a, i64 %n, i64 %m) {
entry:
  %cmp = icmp slt i64 1, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end11

cond1.preheader.preheader:                        ; preds = %entry
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %cond1.preheader.preheader
  %i = phi i64 [ %inc10, %end ], [ 1, %cond1.preheader.preheader ]
  %sub = sub nsw i64 %m, 1
  %cmp2 = icmp slt i64 0, %sub
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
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

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %inc10 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc10, %n
  br i1 %cmp1, label %cond1.preheader, label %end11.loopexit

end11.loopexit:                                   ; preds = %end
  br label %end11

end11:                                            ; preds = %end11.loopexit, %entry
  ret void
}

define void @keep_product(ptr %c, ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end16

cond1.preheader.preheader:                        ; preds = %entry
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end13, %cond1.preheader.preheader
  %i = phi i64 [ %inc15, %end13 ], [ 0, %cond1.preheader.preheader ]
  br label %cond4.preheader

cond4.preheader:                                  ; preds = %end, %cond1.preheader
  %j = phi i64 [ %inc12, %end ], [ 0, %cond1.preheader ]
  br label %body6

body6:                                            ; preds = %body6, %cond4.preheader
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

end:                                              ; preds = %body6
  %inc12 = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc12, %n
  br i1 %cmp2, label %cond4.preheader, label %end13

end13:                                            ; preds = %end
  %inc15 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc15, %n
  br i1 %cmp1, label %cond1.preheader, label %end16.loopexit

end16.loopexit:                                   ; preds = %end13
  br label %end16

end16:                                            ; preds = %end16.loopexit, %entry
  ret void
}

define void @keep_constant_rows(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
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

end:                                              ; preds = %body3
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 8
  br i1 %cmp, label %cond1.preheader, label %end10

end10:                                            ; preds = %end
  ret void
}

define void @keep_triangles(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end9

cond1.preheader.preheader:                        ; preds = %entry
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %cond1.preheader.preheader
  %i = phi i64 [ %inc8, %end ], [ 0, %cond1.preheader.preheader ]
  %cmp2 = icmp slt i64 0, %i
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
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

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %inc8 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc8, %n
  br i1 %cmp1, label %cond1.preheader, label %end9.loopexit

end9.loopexit:                                    ; preds = %end
  br label %end9

end9:                                             ; preds = %end9.loopexit, %entry
  ret void
}

define void @keep_even_and_odd(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end

body.preheader:                                   ; preds = %entry
  br label %body

body:                                             ; preds = %body, %body.preheader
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

end.loopexit:                                     ; preds = %body
  br label %end

end:                                              ; preds = %end.loopexit, %entry
  ret void
}

define void @keep_mixed_sizes(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end

body.preheader:                                   ; preds = %entry
  br label %body

body:                                             ; preds = %body, %body.preheader
  %i = phi i64 [ %inc, %body ], [ 0, %body.preheader ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %conv = sext i32 %0 to i64
  store i64 %conv, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc, %n
  br i1 %cmp1, label %body, label %end.loopexit

end.loopexit:                                     ; preds = %body
  br label %end

end:                                              ; preds = %end.loopexit, %entry
  ret void
}

define void @keep_memset(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end

body.preheader:                                   ; preds = %entry
  br label %body

body:                                             ; preds = %body, %body.preheader
  %i = phi i64 [ %add, %body ], [ 0, %body.preheader ]
  %at = getelementptr inbounds [32 x i8], ptr %a, i64 %i
  %add = add nsw i64 %i, 1
  %at1 = getelementptr inbounds [32 x i8], ptr %a, i64 %add
  %0 = load i8, ptr %at1
  call void @llvm.memset.p0.i64(ptr align 1 %at, i8 %0, i64 8, i1 false)
  %cmp1 = icmp slt i64 %add, %n
  br i1 %cmp1, label %body, label %end.loopexit

end.loopexit:                                     ; preds = %body
  br label %end

end:                                              ; preds = %end.loopexit, %entry
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg)

define void @keep_inner_only(ptr %a, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %body.preheader, label %end7

body.preheader:                                   ; preds = %entry
  br label %body

body:                                             ; preds = %end, %body.preheader
  %i = phi i64 [ %inc6, %end ], [ 0, %body.preheader ]
  call void @opaque()
  br label %body3

body3:                                            ; preds = %body3, %body
  %j = phi i64 [ %add, %body3 ], [ 0, %body ]
  %at = getelementptr inbounds i32, ptr %a, i64 %j
  %0 = load i32, ptr %at
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds i32, ptr %a, i64 %add
  store i32 %0, ptr %at4
  %cmp2 = icmp slt i64 %add, %n
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc6, %n
  br i1 %cmp1, label %body, label %end7.loopexit

end7.loopexit:                                    ; preds = %end
  br label %end7

end7:                                             ; preds = %end7.loopexit, %entry
  ret void
}

declare void @opaque()
; Printing analysis 'Dependence Analysis' for function 'keep_skewed':
;   cond1.preheader:
;     Accesses of written arrays:
;       0: %0 = load i32, ptr %at  ; %a[%cond1.preheader][4*%body3 + 4]
;       1: store i32 %0, ptr %at8  ; %a[%cond1.preheader + 1][4*%body3]
;     Dependences:
;       1 -> 0: flow [1 -1]
;     Assumptions:
;       %cmp2 == true
;       %m - 2 >= 0
; Printing analysis 'Dependence Analysis' for function 'keep_product':
;   cond1.preheader:
;     Accesses of written arrays:
;       0: %1 = load float, ptr %at9  ; %c[%cond1.preheader][4*%cond4.preheader]
;       1: store float %add10, ptr %at9  ; %c[%cond1.preheader][4*%cond4.preheader]
;     Dependences:
;       0 -> 1: anti [0 0 <]
;       0 -> 1: anti [0 0 0]
;       1 -> 0: flow [0 0 <]
;       1 -> 1: output [0 0 <]
;     Assumptions:
;       %c[0, 4*%n*%n) is apart from %a[0, 4*%n*%n)
; Printing analysis 'Dependence Analysis' for function 'keep_constant_rows':
;   cond1.preheader:
;     Accesses of written arrays:
;       0: %0 = load i32, ptr %at4  ; %a[%cond1.preheader][4*%body3 + 12]
;       1: store i32 %0, ptr %at7  ; %a[%cond1.preheader + 2][4*%body3]
;     Dependences:
;       1 -> 0: flow [2 -3]
;     Assumptions:
; Printing analysis 'Dependence Analysis' for function 'keep_triangles':
;   cond1.preheader:
;     Accesses of written arrays:
;       0: %0 = load i32, ptr %at  ; %a[%body3][4*%cond1.preheader]
;       1: store i32 %0, ptr %at6  ; %a[%cond1.preheader][4*%body3]
;     Dependences:
;     Assumptions:
; Printing analysis 'Dependence Analysis' for function 'keep_even_and_odd':
;   body:
;     Accesses of written arrays:
;       0: %0 = load i32, ptr %at  ; %a[8*%body + 4]
;       1: store i32 %0, ptr %at2  ; %a[8*%body]
;     Dependences:
;     Assumptions:
; Printing analysis 'Dependence Analysis' for function 'keep_mixed_sizes':
;   body:
;     Accesses of written arrays:
;       0: %0 = load i32, ptr %at  ; %a[4*%body]
;       1: store i64 %conv, ptr %at  ; %a[4*%body]
;     Dependences:
;       0 -> 1: anti [0]
;       1 -> 0: flow [1]
;       1 -> 1: output [1]
;     Assumptions:
; Printing analysis 'Dependence Analysis' for function 'keep_memset':
;   body:
;     Accesses of written arrays:
;       0: %0 = load i8, ptr %at1  ; %a[%body + 1][0]
;       1: call void @llvm.memset.p0.i64(ptr align 1 %at, i8 %0, i64 8, i1 false)  ; %a[%body][byte]
;     Dependences:
;       0 -> 1: anti [1]
;     Assumptions:
; Printing analysis 'Dependence Analysis' for function 'keep_inner_only':
;   body:
;     Report: @opaque(…) is neither plain arithmetic, nor a plain load or store
;   body3:
;     Accesses of written arrays:
;       0: %0 = load i32, ptr %at  ; %a[4*%body3]
;       1: store i32 %0, ptr %at4  ; %a[4*%body3 + 4]
;     Dependences:
;       1 -> 0: flow [1]
;     Assumptions:
