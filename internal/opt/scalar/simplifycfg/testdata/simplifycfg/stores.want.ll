declare void @first()

declare void @second()

define void @change_one_address_computed_twice(ptr %a, i64 %i, i64 %j, i32 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  call void @first()
  br label %join

else:                                             ; preds = %entry
  %q = getelementptr i32, ptr %a, i64 %i
  call void @second()
  br label %join

join:                                             ; preds = %else, %then
  %0 = phi i32 [ 1, %then ], [ %x, %else ]
  %p1 = getelementptr i32, ptr %a, i64 %i
  store i32 %0, ptr %p1
  ret void
}

define void @keep_two_addresses(ptr %a, i64 %i, i64 %j, i32 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  call void @first()
  store i32 1, ptr %p
  br label %join

else:                                             ; preds = %entry
  %q = getelementptr i32, ptr %a, i64 %j
  call void @second()
  store i32 %x, ptr %q
  br label %join

join:                                             ; preds = %else, %then
  ret void
}
