@a = constant [2 x ptr] [ptr null, ptr @method], !type !0
@b = constant [2 x ptr] [ptr null, ptr @method], !type !0, !type !1

define void @method() {
  ret void
}

define void @change_assumed(ptr %p, i1 %c) {
  %either = or i1 true, %c
  ret void
}

define i1 @keep_checked(ptr %p) {
  %ok = call i1 @llvm.type.test(ptr %p, metadata !"Base")
  ret i1 %ok
}

define i1 @keep_no_members(ptr %p) {
  %ok = call i1 @llvm.type.test(ptr %p, metadata !"Nothing")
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

define { ptr, i1 } @keep_checked_load(ptr %p) {
  %pair = call { ptr, i1 } @llvm.type.checked.load.relative(ptr %p, i32 4, metadata !"Derived")
  ret { ptr, i1 } %pair
}

declare i1 @llvm.type.test(ptr, metadata)

declare i1 @llvm.public.type.test(ptr, metadata)

declare { ptr, i1 } @llvm.type.checked.load(ptr, i32, metadata)

declare { ptr, i1 } @llvm.type.checked.load.relative(ptr, i32, metadata)

declare void @llvm.assume(i1)

!0 = !{i64 8, !"Base"}
!1 = !{i64 8, !"Derived"}
; warning: @keep_checked checks the type of a pointer, which takes the whole program: link it and run lto<O2>, or leave the output to an LTO linker
