; passes: print<scalar-evolution>
target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define void @strided(i32 %lo, i32 %hi) {
entry:
  %guard = icmp slt i32 %lo, %hi
  br i1 %guard, label %loop, label %skip

loop:
  %i = phi i32 [ %lo, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 3
  %twice = shl i32 %i, 1
  %stay = icmp slt i32 %next, %hi
  br i1 %stay, label %loop, label %done

done:
  ret void

skip:
  ret void
}

define void @laps_the_type() {
entry:
  br label %loop

loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 6
  %stay = icmp ne i8 %next, 4
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @narrow_counter(i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %wide = zext i32 %next to i64
  %stay = icmp ult i64 %wide, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @bit_length(i32 %x) {
entry:
  br label %loop

loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  %next = lshr i32 %i, 1
  %stay = icmp ne i32 %next, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @square_root(i32 %a) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %n = zext i32 %a to i64
  %square = mul i64 %i, %i
  %stay = icmp ult i64 %square, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @table() {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr @text, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @search(ptr %p) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr %p, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define i32 @two_exits(i32 %start, i32 %n, i32 %len) {
entry:
  %ordered = icmp ule i32 %n, %len
  br i1 true, label %loop, label %fail

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %inside = icmp ult i32 %i, %len
  br i1 %inside, label %latch, label %fail

latch:
  %next = add i32 %i, 1
  %stay = icmp ult i32 %next, %n
  br i1 %stay, label %loop, label %done

fail:
  ret i32 -1

done:
  ret i32 0
}

@text = constant [6 x i8] c"hello\00"
