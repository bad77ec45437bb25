target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i8 @change_store_with_padding(ptr %p, i8 %a, i16 %b) {
  store i8 %a, ptr %p, align 2
  %1 = getelementptr inbounds nuw i8, ptr %p, i64 1
  store i8 undef, ptr %1, align 1
  %2 = getelementptr inbounds nuw i8, ptr %p, i64 2
  store i16 %b, ptr %2, align 2
  %w = load i32, ptr %p
  %r = trunc i32 %w to i8
  ret i8 %r
}

define void @change_store_with_padding_at_the_end(ptr %p, { i64, i8 } %s) {
  %1 = extractvalue { i64, i8 } %s, 0
  store i64 %1, ptr %p, align 8
  %2 = extractvalue { i64, i8 } %s, 1
  %3 = getelementptr inbounds nuw i8, ptr %p, i64 8
  store i8 %2, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %p, i64 9
  store i56 undef, ptr %4, align 1
  ret void
}

define void @change_store_without_padding(ptr %p, [2 x i32] %s) {
  %1 = extractvalue [2 x i32] %s, 0
  store i32 %1, ptr %p, align 4
  %2 = extractvalue [2 x i32] %s, 1
  %3 = getelementptr inbounds nuw i8, ptr %p, i64 4
  store i32 %2, ptr %3, align 4
  ret void
}

define i32 @change_load(ptr %p) {
  %1 = getelementptr inbounds nuw i8, ptr %p, i64 4
  %r = load i32, ptr %1, align 4
  ret i32 %r
}

define void @keep_volatile_store(ptr %p, [2 x i32] %s) {
  store volatile [2 x i32] %s, ptr %p
  ret void
}

define i8 @change_other_member([2 x i8] %s, i8 %x) {
  %r = extractvalue [2 x i8] %s, 1
  ret i8 %r
}

define i8 @change_inner_member([2 x [2 x i8]] %s, [2 x i8] %x) {
  %r = extractvalue [2 x i8] %x, 1
  ret i8 %r
}

define i8 @change_member_of_select(i1 %c, [2 x i8] %s, i8 %x) {
  %r = select i1 %c, i8 %x, i8 1
  ret i8 %r
}

define i8 @keep_member_of_unknown_select(i1 %c, [2 x i8] %s) {
  %u = select i1 %c, [2 x i8] %s, [2 x i8] c"\01\02"
  %r = extractvalue [2 x i8] %u, 0
  ret i8 %r
}

define i8 @change_members_of_phi(i1 %c, [2 x i8] %s) {
entry:
  br i1 %c, label %a, label %join

a:                                                ; preds = %entry
  %x = extractvalue [2 x i8] %s, 0
  %y = extractvalue [2 x i8] %s, 1
  br label %join

join:                                             ; preds = %a, %entry
  %y1 = phi i8 [ %y, %a ], [ 2, %entry ]
  %x1 = phi i8 [ %x, %a ], [ 1, %entry ]
  %r = mul i8 %x1, %y1
  ret i8 %r
}

define [2 x i8] @change_overwritten_member([2 x i8] %s, i8 %x, i8 %y) {
  %r = insertvalue [2 x i8] %s, i8 %y, 0
  ret [2 x i8] %r
}

define [2 x i8] @change_pair_put_together([2 x i8] %s, [2 x i8] %old) {
  ret [2 x i8] %s
}
