; ModuleID = 'a.ll'

@label = global ptr blockaddress(@jump, %there)
@data = global [2 x i32] [i32 3, i32 4]
@labels = internal constant ptr blockaddress(@jump.1, %there)
@data.1 = internal global [2 x i32] [i32 1, i32 2]

@second = alias i32, getelementptr (i32, ptr @data.1, i64 1)
@fallback = alias i32 (), ptr @handler.1
@chosen = ifunc i32 (), ptr @resolve

define internal ptr @resolve() {
  ret ptr @handler
}

define void @jump(ptr %to) {
  indirectbr ptr %to, [label %there]

there:                                            ; preds = %0
  ret void
}

define i32 @handler() {
  %x = call i32 @chosen()
  ret i32 %x
}

define i32 @overridden() {
  ret i32 3
}

define internal void @jump.1() {
  indirectbr ptr blockaddress(@jump.1, %there), [label %there]

there:                                            ; preds = %0
  ret void
}

define internal i32 @handler.1() {
  ret i32 1
}
