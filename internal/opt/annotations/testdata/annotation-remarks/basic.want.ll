@slow = private constant [5 x i8] c"slow\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr, ptr, ptr, i32, ptr }] [{ ptr, ptr, ptr, i32, ptr } { ptr @change, ptr @slow, ptr null, i32 1, ptr null }], section "llvm.metadata"

define void @change(ptr %p) {
  store i32 0, ptr %p, !annotation !0
  ret void, !annotation !1
}

define void @keep() {
  ret void
}

!0 = !{!"auto-init", !"slow"}
!1 = !{!"slow"}
; @change: annotation-remarks: the store to %p, which -ftrivial-auto-var-init added, remains
; @change: annotation-remarks: 1 instructions are annotated with auto-init
; @change: annotation-remarks: 2 instructions are annotated with slow
