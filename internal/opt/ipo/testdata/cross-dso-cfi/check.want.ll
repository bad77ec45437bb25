@vtable = constant [2 x ptr] zeroinitializer, !type !0, !type !1

define void @f() !type !3 !type !4 {
  ret void
}

define void @__cfi_check(i64 %id, ptr %p, ptr %data) align 4096 {
entry:
  %0 = freeze i64 %id
  switch i64 %0, label %fail [
    i64 111, label %entry1
    i64 222, label %entry2
  ]

entry1:                                           ; preds = %entry
  %1 = call i1 @llvm.type.test(ptr %p, metadata i64 111)
  br i1 %1, label %exit, label %fail

entry2:                                           ; preds = %entry
  %2 = call i1 @llvm.type.test(ptr %p, metadata i64 222)
  br i1 %2, label %exit, label %fail

fail:                                             ; preds = %entry2, %entry1, %entry
  call void @__cfi_check_fail(ptr %data, ptr %p)
  br label %exit

exit:                                             ; preds = %fail, %entry2, %entry1
  ret void
}

declare void @__cfi_check_fail(ptr, ptr)

declare i1 @llvm.type.test(ptr, metadata)

!llvm.module.flags = !{!2}

!0 = !{i64 8, !"A"}
!1 = !{i64 8, i64 111}
!2 = !{i32 4, !"Cross-DSO CFI", i32 1}
!3 = !{i64 0, i64 222}
!4 = !{i64 0, i64 111}
