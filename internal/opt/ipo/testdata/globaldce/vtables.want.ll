@vtable = internal constant [2 x ptr] [ptr @keep_called, ptr null], !type !0, !vcall_visibility !1
@open_vtable = internal constant [2 x ptr] [ptr @keep_called, ptr @keep_visible_elsewhere], !type !0
@objects = global [2 x ptr] [ptr @vtable, ptr @open_vtable]

declare { ptr, i1 } @llvm.type.checked.load(ptr, i32, metadata)

define internal void @keep_called() {
  ret void
}

define internal void @keep_visible_elsewhere() {
  ret void
}

define void @keep_caller(ptr %table) {
  %slot = call { ptr, i1 } @llvm.type.checked.load(ptr %table, i32 0, metadata !"Base")
  %method = extractvalue { ptr, i1 } %slot, 0
  call void %method()
  ret void
}

!llvm.module.flags = !{!2}

!0 = !{i64 0, !"Base"}
!1 = !{i64 2}
!2 = !{i32 1, !"Virtual Function Elim", i32 1}
