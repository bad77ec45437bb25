@a = constant [2 x ptr] [ptr null, ptr @method], !type !0
@b = constant [2 x ptr] [ptr null, ptr @method], !type !0, !type !1
@empty.slot = private constant ptr null

define void @method() {
  ret void
}

define void @change_assumed(ptr %p, i1 %c) {
  %either = or i1 true, %c
  ret void
}

define i1 @change_checked(ptr %p) {
  %ok = call i1 @type.test(ptr %p)
  ret i1 %ok
}

define i1 @change_no_members(ptr %p) {
  %ok = call i1 @type.test.1(ptr %p)
  ret i1 %ok
}

define ptr @change_load(ptr %p) {
  %1 = getelementptr i8, ptr %p, i32 0
  %2 = load ptr, ptr %1, align 8
  %3 = insertvalue { ptr, i1 } poison, ptr %2, 0
  %pair = insertvalue { ptr, i1 } %3, i1 true, 1
  %f = extractvalue { ptr, i1 } %pair, 0
  ret ptr %f
}

define { ptr, i1 } @change_checked_load(ptr %p) {
  %1 = call i1 @type.test.2(ptr %p)
  %2 = getelementptr i8, ptr %p, i32 4
  %3 = select i1 %1, ptr %2, ptr @empty.slot
  %4 = load i32, ptr %3, align 4
  %5 = getelementptr i8, ptr %p, i32 %4
  %6 = insertvalue { ptr, i1 } poison, ptr %5, 0
  %pair = insertvalue { ptr, i1 } %6, i1 %1, 1
  ret { ptr, i1 } %pair
}

declare i1 @llvm.type.test(ptr, metadata)

declare i1 @llvm.public.type.test(ptr, metadata)

declare { ptr, i1 } @llvm.type.checked.load(ptr, i32, metadata)

declare { ptr, i1 } @llvm.type.checked.load.relative(ptr, i32, metadata)

declare void @llvm.assume(i1)

; Function Attrs: nounwind willreturn memory(none)
define internal i1 @type.test(ptr %0) unnamed_addr #0 {
  %2 = icmp eq ptr %0, getelementptr (i8, ptr @a, i64 8)
  %3 = or i1 false, %2
  %4 = icmp eq ptr %0, getelementptr (i8, ptr @b, i64 8)
  %5 = or i1 %3, %4
  ret i1 %5
}

; Function Attrs: nounwind willreturn memory(none)
define internal i1 @type.test.1(ptr %0) unnamed_addr #0 {
  ret i1 false
}

; Function Attrs: nounwind willreturn memory(none)
define internal i1 @type.test.2(ptr %0) unnamed_addr #0 {
  %2 = icmp eq ptr %0, getelementptr (i8, ptr @b, i64 8)
  %3 = or i1 false, %2
  ret i1 %3
}

attributes #0 = { nounwind willreturn memory(none) }

!0 = !{i64 8, !"Base"}
!1 = !{i64 8, !"Derived"}
