%pair = type { i32, i32 }
$shared = comdat any
@hidden = internal global %pair zeroinitializer
@in_asm = internal global i32 0
@shared = internal global i32 0, comdat
@llvm.used = appending global [1 x ptr] [ptr @in_asm]

define i32 @change(i32 %x) {
entry:
  %old = load i32, ptr @hidden
  %sum = add i32 %old, %x
  ret i32 %sum
}
