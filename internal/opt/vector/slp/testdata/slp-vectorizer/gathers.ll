target triple = "x86_64-pc-linux-gnu"

; Both arms need %x in every lane, and neither dominates the other: each puts it together for itself.
define void @change_one_bundle_in_two_blocks(ptr %out, ptr %l, ptr %r, i32 %x, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %left.at0 = getelementptr i32, ptr %l, i64 0
  %left.old0 = load i32, ptr %left.at0
  %left0 = add i32 %left.old0, %x
  %left.at1 = getelementptr i32, ptr %l, i64 1
  %left.old1 = load i32, ptr %left.at1
  %left1 = add i32 %left.old1, %x
  %left.at2 = getelementptr i32, ptr %l, i64 2
  %left.old2 = load i32, ptr %left.at2
  %left2 = add i32 %left.old2, %x
  %left.at3 = getelementptr i32, ptr %l, i64 3
  %left.old3 = load i32, ptr %left.at3
  %left3 = add i32 %left.old3, %x
  br label %join
right:
  %right.at0 = getelementptr i32, ptr %r, i64 0
  %right.old0 = load i32, ptr %right.at0
  %right0 = xor i32 %right.old0, %x
  %right.at1 = getelementptr i32, ptr %r, i64 1
  %right.old1 = load i32, ptr %right.at1
  %right1 = xor i32 %right.old1, %x
  %right.at2 = getelementptr i32, ptr %r, i64 2
  %right.old2 = load i32, ptr %right.at2
  %right2 = xor i32 %right.old2, %x
  %right.at3 = getelementptr i32, ptr %r, i64 3
  %right.old3 = load i32, ptr %right.at3
  %right3 = xor i32 %right.old3, %x
  br label %join
join:
  %v0 = phi i32 [ %left0, %left ], [ %right0, %right ]
  %v1 = phi i32 [ %left1, %left ], [ %right1, %right ]
  %v2 = phi i32 [ %left2, %left ], [ %right2, %right ]
  %v3 = phi i32 [ %left3, %left ], [ %right3, %right ]
  %to0 = getelementptr i32, ptr %out, i64 0
  store i32 %v0, ptr %to0
  %to1 = getelementptr i32, ptr %out, i64 1
  store i32 %v1, ptr %to1
  %to2 = getelementptr i32, ptr %out, i64 2
  store i32 %v2, ptr %to2
  %to3 = getelementptr i32, ptr %out, i64 3
  store i32 %v3, ptr %to3
  ret void
}
