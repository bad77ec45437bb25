@abstract = constant [3 x ptr] [ptr null, ptr @__cxa_pure_virtual, ptr @one], !type !0, !vcall_visibility !1
@derived = constant [3 x ptr] [ptr null, ptr @one, ptr @two], !type !0, !type !2, !vcall_visibility !3
@public = constant [1 x ptr] [ptr @one], !type !4
@variable = global [1 x ptr] [ptr @one], !type !5, !vcall_visibility !1
@weak = weak constant [1 x ptr] [ptr @one], !type !6, !vcall_visibility !1
@here = constant [1 x ptr] [ptr @one], !type !7, !vcall_visibility !1
@elsewhere = external constant [1 x ptr], !type !7, !vcall_visibility !1

define i32 @one() {
  ret i32 1
}

define i32 @two() {
  ret i32 2
}

define i32 @change_beside_a_pure_function(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Base")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 0
  %f = load ptr, ptr %slot
  %r = call i32 @one()
  ret i32 %r
}

define i32 @change_derived(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Derived")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 8
  %f = load ptr, ptr %slot
  %r = call i32 @two()
  ret i32 %r
}

define i32 @keep_overridden(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Base")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 8
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

define i32 @keep_public(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Public")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 0
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

define i32 @keep_variable(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Variable")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 0
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

define i32 @keep_replaceable(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Weak")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 0
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

define i32 @keep_unseen_vtable(ptr %vtable) {
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Partly")
  call void @llvm.assume(i1 %ok)
  %slot = getelementptr i8, ptr %vtable, i64 0
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

define i32 @keep_assumed_on_another_path(ptr %vtable, i1 %derived) {
entry:
  %ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Derived")
  br i1 %derived, label %assume, label %call

assume:                                           ; preds = %entry
  call void @llvm.assume(i1 %ok)
  br label %call

call:                                             ; preds = %assume, %entry
  %f = load ptr, ptr %vtable
  %r = call i32 %f()
  ret i32 %r
}

define i32 @keep_public_test(ptr %vtable) {
  %ok = call i1 @llvm.public.type.test(ptr %vtable, metadata !"Derived")
  call void @llvm.assume(i1 %ok)
  %f = load ptr, ptr %vtable
  %r = call i32 %f()
  ret i32 %r
}

define i32 @change_checked_load(ptr %vtable) {
  %pair = call { ptr, i1 } @llvm.type.checked.load(ptr %vtable, i32 8, metadata !"Derived")
  %f = extractvalue { ptr, i1 } %pair, 0
  %r = call i32 @two()
  ret i32 %r
}

declare i32 @__cxa_pure_virtual()

declare i1 @llvm.type.test(ptr, metadata)

declare { ptr, i1 } @llvm.type.checked.load(ptr, i32, metadata)

declare void @llvm.assume(i1)

declare i1 @llvm.public.type.test(ptr, metadata)

!0 = !{i64 8, !"Base"}
!1 = !{i64 1}
!2 = !{i64 8, !"Derived"}
!3 = !{i64 2}
!4 = !{i64 0, !"Public"}
!5 = !{i64 0, !"Variable"}
!6 = !{i64 0, !"Weak"}
!7 = !{i64 0, !"Partly"}
