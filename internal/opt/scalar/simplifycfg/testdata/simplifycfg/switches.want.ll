target datalayout = "e-n8:16:32:64"

@switch.table.change_tables = private unnamed_addr constant [3 x i32] [i32 70000, i32 5, i32 900], align 4

declare void @effect(i8)

define i32 @change_tables(i8 %x) {
entry:
  %0 = add i8 %x, -1
  %1 = icmp ule i8 %0, 2
  br i1 %1, label %entry.lookup, label %join

entry.lookup:                                     ; preds = %entry
  %2 = zext i8 %0 to i64
  %3 = getelementptr inbounds nuw i32, ptr @switch.table.change_tables, i64 %2
  %4 = load i32, ptr %3, align 4
  %5 = zext i8 %0 to i32
  %6 = mul i32 %5, 10
  %7 = add i32 %6, 10
  %8 = zext i8 %0 to i32
  %9 = mul i32 %8, 8
  %10 = lshr i32 590084, %9
  %11 = trunc i32 %10 to i8
  br label %join

join:                                             ; preds = %entry, %entry.lookup
  %array = phi i32 [ 0, %entry ], [ %4, %entry.lookup ]
  %linear = phi i32 [ 0, %entry ], [ %7, %entry.lookup ]
  %packed = phi i8 [ 0, %entry ], [ %11, %entry.lookup ]
  call void @effect(i8 %packed)
  %r = add i32 %array, %linear
  ret i32 %r
}

define void @change_chain(i8 %x) {
entry:
  switch i8 %x, label %done [
    i8 32, label %then
    i8 9, label %then
  ]

then:                                             ; preds = %entry, %entry
  call void @effect(i8 %x)
  br label %done

done:                                             ; preds = %entry, %then
  ret void
}

define void @change_range(i8 %x) {
entry:
  %0 = add i8 %x, 1
  %1 = icmp ule i8 %0, 2
  br i1 %1, label %then, label %done

then:                                             ; preds = %entry
  call void @effect(i8 %x)
  br label %done

done:                                             ; preds = %entry, %then
  ret void
}

define void @keep_scattered(i8 %x) {
entry:
  switch i8 %x, label %done [
    i8 0, label %then
    i8 2, label %then
    i8 7, label %then
  ]

then:                                             ; preds = %entry, %entry, %entry
  call void @effect(i8 %x)
  br label %done

done:                                             ; preds = %then, %entry
  ret void
}
