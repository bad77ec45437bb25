define internal i32 @perhaps_reads(i32 %p.val, i1 %c) {
entry:
  br i1 %c, label %read, label %skip

read:                                             ; preds = %entry
  ret i32 %p.val

skip:                                             ; preds = %entry
  ret i32 0
}

define i32 @change_caller(ptr dereferenceable(4) %p, i1 %c) {
  %1 = load i32, ptr %p, align 1
  %x = call i32 @perhaps_reads(i32 %1, i1 %c)
  ret i32 %x
}
