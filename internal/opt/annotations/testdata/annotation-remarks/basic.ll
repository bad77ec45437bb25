; passes: annotation2metadata,annotation-remarks
; flags: -pass-remarks
@slow = private constant [5 x i8] c"slow\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr, ptr, ptr, i32, ptr }] [{ ptr, ptr, ptr, i32, ptr } { ptr @change, ptr @slow, ptr null, i32 1, ptr null }], section "llvm.metadata"

define void @change(ptr %p) {
  store i32 0, ptr %p, !annotation !{!"auto-init"}
  ret void
}

define void @keep() {
  ret void
}
