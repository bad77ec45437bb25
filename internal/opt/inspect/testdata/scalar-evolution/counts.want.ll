target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

@text = constant [6 x i8] c"hello\00"

define void @strided(i32 %lo, i32 %hi) {
entry:
  %guard = icmp slt i32 %lo, %hi
  br i1 %guard, label %loop, label %skip

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ %lo, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 3
  %twice = shl i32 %i, 1
  %stay = icmp slt i32 %next, %hi
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void

skip:                                             ; preds = %entry
  ret void
}

define void @laps_the_type() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 6
  %stay = icmp ne i8 %next, 4
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @narrow_counter(i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %wide = zext i32 %next to i64
  %stay = icmp ult i64 %wide, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @bit_length(i32 %x) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  %next = lshr i32 %i, 1
  %stay = icmp ne i32 %next, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @square_root(i32 %a) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %n = zext i32 %a to i64
  %square = mul i64 %i, %i
  %stay = icmp ult i64 %square, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @table() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr @text, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @search(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr %p, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define i32 @two_exits(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 true, label %loop, label %fail

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %inside = icmp ult i32 %i, %len
  br i1 %inside, label %latch, label %fail

latch:                                            ; preds = %loop
  %next = add i32 %i, 1
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

fail:                                             ; preds = %loop, %entry
  ret i32 -1

done:                                             ; preds = %latch
  ret i32 0
}
; Printing analysis 'Scalar Evolution Analysis' for function 'strided':
; Classifying expressions for: @strided
;   %i = phi i32 [ %lo, %entry ], [ %next, %loop ]
;   -->  {%lo,+,3}<nsw><%loop> U: full-set S: [-2147483648,2147483647)		Exits: ((3 * ((-1 + (-1 * %lo) + %hi) /u 3)) + %lo)		LoopDispositions: { %loop: Computable }
;   %next = add nsw i32 %i, 3
;   -->  {(3 + %lo),+,3}<nsw><%loop> U: full-set S: full-set		Exits: (3 + (3 * ((-1 + (-1 * %lo) + %hi) /u 3)) + %lo)		LoopDispositions: { %loop: Computable }
;   %twice = shl i32 %i, 1
;   -->  {(2 * %lo),+,6}<%loop> U: full-set S: full-set		Exits: ((6 * ((-1 + (-1 * %lo) + %hi) /u 3)) + (2 * %lo))		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @strided
; Loop %loop: backedge-taken count is ((-1 + (-1 * %lo) + %hi) /u 3)
; Loop %loop: constant max backedge-taken count is i32 1431655764
; Loop %loop: symbolic max backedge-taken count is ((-1 + (-1 * %lo) + %hi) /u 3)
; Loop %loop: Trip multiple is 1
; Printing analysis 'Scalar Evolution Analysis' for function 'laps_the_type':
; Classifying expressions for: @laps_the_type
;   %i = phi i8 [ 0, %entry ], [ %next, %loop ]
;   -->  {0,+,6}<%loop> U: full-set S: full-set		Exits: -2		LoopDispositions: { %loop: Computable }
;   %next = add i8 %i, 6
;   -->  {6,+,6}<%loop> U: full-set S: full-set		Exits: 4		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @laps_the_type
; Loop %loop: backedge-taken count is i8 85
; Loop %loop: constant max backedge-taken count is i8 85
; Loop %loop: symbolic max backedge-taken count is i8 85
; Loop %loop: Trip multiple is 86
; Printing analysis 'Scalar Evolution Analysis' for function 'narrow_counter':
; Classifying expressions for: @narrow_counter
;   %i = phi i32 [ 0, %entry ], [ %next, %loop ]
;   -->  {0,+,1}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %next = add i32 %i, 1
;   -->  {1,+,1}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %wide = zext i32 %next to i64
;   -->  (zext i32 {1,+,1}<%loop> to i64) U: [0,4294967296) S: [0,4294967296)		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @narrow_counter
; Loop %loop: Unpredictable backedge-taken count.
;   because the counter {1,+,1}<%loop> has 32 bits, so it may wrap around before it reaches %n
; Loop %loop: Unpredictable constant max backedge-taken count.
; Loop %loop: Unpredictable symbolic max backedge-taken count.
; Loop %loop: Predicated backedge-taken count is (-1 + (1 umax %n))
;  Predicates:
;     {1,+,1}<%loop> Added Flags: <nusw>
; Printing analysis 'Scalar Evolution Analysis' for function 'bit_length':
; Classifying expressions for: @bit_length
;   %i = phi i32 [ %x, %entry ], [ %next, %loop ]
;   -->  %i U: full-set S: full-set		Exits: (%x >>u (32 + (-1 * ctlz((%x /u 2)))))		LoopDispositions: { %loop: Variant }
;   %next = lshr i32 %i, 1
;   -->  (%i /u 2) U: [0,-2147483648) S: [0,-2147483648)		Exits: ((%x >>u (32 + (-1 * ctlz((%x /u 2))))) /u 2)		LoopDispositions: { %loop: Variant }
; Determining loop execution counts for: @bit_length
; Loop %loop: backedge-taken count is (32 + (-1 * ctlz((%x /u 2))))
; Loop %loop: constant max backedge-taken count is i32 31
; Loop %loop: symbolic max backedge-taken count is (32 + (-1 * ctlz((%x /u 2))))
; Loop %loop: Trip multiple is 1
; Printing analysis 'Scalar Evolution Analysis' for function 'square_root':
; Classifying expressions for: @square_root
;   %i = phi i64 [ 0, %entry ], [ %next, %loop ]
;   -->  {0,+,1}<nuw><nsw><%loop> U: [0,65537) S: [0,65537)		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %next = add i64 %i, 1
;   -->  {1,+,1}<nuw><nsw><%loop> U: [1,65538) S: [1,65538)		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %n = zext i32 %a to i64
;   -->  (zext i32 %a to i64) U: [0,4294967296) S: [0,4294967296)		Exits: (zext i32 %a to i64)		LoopDispositions: { %loop: Invariant }
;   %square = mul i64 %i, %i
;   -->  {0,+,1,+,2}<%loop> U: [0,4294967297) S: [0,4294967297)		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @square_root
; Loop %loop: Unpredictable backedge-taken count.
;   because the count is where the polynomial {0,+,1,+,2}<%loop> reaches (zext i32 %a to i64), which takes a search to find
; Loop %loop: searched backedge-taken count is (first {0,+,1,+,2} uge (zext i32 %a to i64))
; Loop %loop: constant max backedge-taken count is i64 65536
; Loop %loop: symbolic max backedge-taken count is i64 65536
; Printing analysis 'Scalar Evolution Analysis' for function 'table':
; Classifying expressions for: @table
;   %i = phi i64 [ 0, %entry ], [ %next, %loop ]
;   -->  {0,+,1}<nuw><nsw><%loop> U: [0,6) S: [0,6)		Exits: 5		LoopDispositions: { %loop: Computable }
;   %next = add i64 %i, 1
;   -->  {1,+,1}<nuw><nsw><%loop> U: [1,7) S: [1,7)		Exits: 6		LoopDispositions: { %loop: Computable }
;   %q = getelementptr i8, ptr @text, i64 %i
;   -->  {@text,+,1}<nuw><%loop> U: [1,-1) S: full-set		Exits: (5 + @text)		LoopDispositions: { %loop: Computable }
;   %c = load i8, ptr %q
;   -->  %c U: full-set S: full-set		Exits: 0		LoopDispositions: { %loop: Variant }
; Determining loop execution counts for: @table
; Loop %loop: backedge-taken count is i32 5
; Loop %loop: constant max backedge-taken count is i32 5
; Loop %loop: symbolic max backedge-taken count is i32 5
; Loop %loop: Trip multiple is 6
; Printing analysis 'Scalar Evolution Analysis' for function 'search':
; Classifying expressions for: @search
;   %i = phi i64 [ 0, %entry ], [ %next, %loop ]
;   -->  {0,+,1}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %next = add i64 %i, 1
;   -->  {1,+,1}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %q = getelementptr i8, ptr %p, i64 %i
;   -->  {%p,+,1}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %c = load i8, ptr %q
;   -->  %c U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Variant }
; Determining loop execution counts for: @search
; Loop %loop: Unpredictable backedge-taken count.
;   because the exit depends on %c, which reads other data on every trip
; Loop %loop: Unpredictable constant max backedge-taken count.
; Loop %loop: Unpredictable symbolic max backedge-taken count.
; Printing analysis 'Scalar Evolution Analysis' for function 'two_exits':
; Classifying expressions for: @two_exits
;   %i = phi i32 [ 0, %entry ], [ %next, %latch ]
;   -->  {0,+,1}<nuw><%loop> U: [0,-1) S: full-set		Exits: (%len umin_seq (-1 + (1 umax %n)))		LoopDispositions: { %loop: Computable }
;   %next = add i32 %i, 1
;   -->  {1,+,1}<nuw><%loop> U: [1,0) S: full-set		Exits: (1 + (%len umin_seq (-1 + (1 umax %n))))		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @two_exits
; Loop %loop: <multiple exits> backedge-taken count is (%len umin_seq (-1 + (1 umax %n)))
;   exit count for loop: %len
;   exit count for latch: (-1 + (1 umax %n))
; Loop %loop: constant max backedge-taken count is i32 -2
; Loop %loop: symbolic max backedge-taken count is (%len umin_seq (-1 + (1 umax %n)))
;   symbolic max exit count for loop: %len
;   symbolic max exit count for latch: (-1 + (1 umax %n))
; Loop %loop: Trip multiple is 1
