; flags: -pass-remarks
target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @may_exit() memory(inaccessiblemem: readwrite)

define void @change_fill(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i32, ptr %p, i64 %i
  store i32 -1, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_fill_backwards(ptr %p, i8 %byte, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %next = add i64 %i, -1
  %to = getelementptr i8, ptr %p, i64 %i
  store i8 %byte, ptr %to, align 1
  %stay = icmp ne i64 %i, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_fill_fields(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %a = getelementptr i64, ptr %p, i64 %i
  %b = getelementptr i8, ptr %a, i64 4
  store float 0.0, ptr %b, align 4
  store i32 0, ptr %a, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_fill_rows(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr [3 x i8], ptr %p, i64 %i
  call void @llvm.memset.p0.i64(ptr %to, i8 7, i64 3, i1 false)
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; Scalar evolution shows that the cell lies past the fill.
define void @change_fill_below_cell(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i32, ptr %p, i64 %i
  %end = getelementptr i32, ptr %p, i64 %n
  %cell = getelementptr i32, ptr %end, i64 1
  store i32 0, ptr %to, align 4
  %x = load i32, ptr %cell, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_copy(ptr noalias %p, ptr noalias %q, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %from = getelementptr i32, ptr %q, i64 %i
  %to = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @change_move_down(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %from = getelementptr i32, ptr %p, i64 %next
  %to = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

; Each trip reads what the last one wrote.
define void @keep_repeating_pattern(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %from = getelementptr i32, ptr %p, i64 %i
  %to = getelementptr i32, ptr %p, i64 %next
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_may_overlap(ptr %p, ptr %q, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %from = getelementptr i32, ptr %q, i64 %i
  %to = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %from, align 4
  store i32 %x, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_gaps(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i64, ptr %p, i64 %i
  store i32 0, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_may_stop(ptr %p, i8 %count) {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i32, ptr %p, i64 %i
  store i32 0, ptr %to, align 4
  call void @may_exit()
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}

define void @keep_no_builtins(ptr %p, i8 %count) "no-builtins" {
entry:
  %n = zext i8 %count to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %to = getelementptr i32, ptr %p, i64 %i
  store i32 0, ptr %to, align 4
  %stay = icmp ult i64 %i, %n
  br i1 %stay, label %loop, label %done

done:
  ret void
}
