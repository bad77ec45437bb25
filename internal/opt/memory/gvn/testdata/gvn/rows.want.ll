declare void @clobber()

define i32 @change_loads_in_a_row(i1 %c, i1 %d, ptr %p, i32 %x) {
entry:
  store i32 %x, ptr %p
  br i1 %c, label %slow, label %first

slow:                                             ; preds = %entry
  call void @clobber()
  %a = load i32, ptr %p
  br label %first

first:                                            ; preds = %slow, %entry
  %a1 = phi i32 [ %x, %entry ], [ %a, %slow ]
  br i1 %d, label %slower, label %second

slower:                                           ; preds = %first
  call void @clobber()
  %b = load i32, ptr %p
  br label %second

second:                                           ; preds = %slower, %first
  %b1 = phi i32 [ %a1, %first ], [ %b, %slower ]
  %sum = add i32 %a1, %b1
  %r = mul i32 %sum, %b1
  ret i32 %r
}

define i32 @change_row_with_a_promise(i1 %c, i1 %d, ptr %p, ptr noalias %out) {
entry:
  store i32 1, ptr %p
  br i1 %c, label %slow, label %first

slow:                                             ; preds = %entry
  call void @clobber()
  %a = load i32, ptr %p
  br label %first

first:                                            ; preds = %slow, %entry
  %b = phi i32 [ 1, %entry ], [ %a, %slow ]
  %a1 = phi i32 [ 1, %entry ], [ %a, %slow ]
  store i32 %a1, ptr %out
  br i1 %d, label %set, label %second

set:                                              ; preds = %first
  store i32 7, ptr %p
  br label %second

second:                                           ; preds = %set, %first
  %b1 = phi i32 [ %b, %first ], [ 7, %set ]
  ret i32 %b1
}
