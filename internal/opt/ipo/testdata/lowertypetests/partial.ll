; passes: lowertypetests<partial>
@a = constant [2 x ptr] [ptr null, ptr @method], !type !{i64 8, !"Base"}, !vcall_visibility !{i64 2}
@b = constant [2 x ptr] [ptr null, ptr @method], !type !{i64 8, !"Base"}, !type !{i64 8, !"Derived"}

define void @method() {
  ret void
}

define void @change_assumed(ptr %p, i1 %c) {
  %ok = call i1 @llvm.type.test(ptr %p, metadata !"Base")
  %either = or i1 %ok, %c
  call void @llvm.assume(i1 %either)
  %public = call i1 @llvm.public.type.test(ptr %p, metadata !"Base")
  call void @llvm.assume(i1 %public)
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
  %pair = call { ptr, i1 } @llvm.type.checked.load(ptr %p, i32 0, metadata !"Base")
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
