target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @ends_meet() {
entry:
  %a = alloca [8 x i32], addrspace(5)
  %last = getelementptr inbounds i8, ptr addrspace(5) %a, i32 28
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lo = phi ptr addrspace(5) [ %a, %entry ], [ %up, %loop ]
  %hi = phi ptr addrspace(5) [ %last, %entry ], [ %down, %loop ]
  %up = getelementptr inbounds i8, ptr addrspace(5) %lo, i32 4
  %down = getelementptr inbounds i8, ptr addrspace(5) %hi, i32 -4
  %again = icmp ult ptr addrspace(5) %up, %down
  br i1 %again, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}
; Printing analysis 'Scalar Evolution Analysis' for function 'ends_meet':
; Classifying expressions for: @ends_meet
;   %a = alloca [8 x i32], addrspace(5)
;   -->  %a U: [0,-32) S: full-set
;   %last = getelementptr inbounds i8, ptr addrspace(5) %a, i32 28
;   -->  (28 + %a) U: [28,-4) S: full-set
;   %lo = phi ptr addrspace(5) [ %a, %entry ], [ %up, %loop ]
;   -->  {%a,+,4}<nuw><%loop> U: [0,-20) S: full-set		Exits: (12 + %a)		LoopDispositions: { %loop: Computable }
;   %hi = phi ptr addrspace(5) [ %last, %entry ], [ %down, %loop ]
;   -->  {(28 + %a),+,-4}<nw><%loop> U: [16,-4) S: full-set		Exits: (16 + %a)		LoopDispositions: { %loop: Computable }
;   %up = getelementptr inbounds i8, ptr addrspace(5) %lo, i32 4
;   -->  {(4 + %a),+,4}<nuw><%loop> U: [4,-16) S: full-set		Exits: (16 + %a)		LoopDispositions: { %loop: Computable }
;   %down = getelementptr inbounds i8, ptr addrspace(5) %hi, i32 -4
;   -->  {(24 + %a),+,-4}<nw><%loop> U: [12,-8) S: full-set		Exits: (12 + %a)		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @ends_meet
; Loop %loop: backedge-taken count is i32 3
; Loop %loop: constant max backedge-taken count is i32 3
; Loop %loop: symbolic max backedge-taken count is i32 3
; Loop %loop: Trip multiple is 4
