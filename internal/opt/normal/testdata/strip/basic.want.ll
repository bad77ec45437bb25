%0 = type { i32, i32 }

$shared = comdat any

@0 = internal global %0 zeroinitializer
@in_asm = internal global i32 0
@shared = internal global i32 0, comdat
@llvm.used = appending global [1 x ptr] [ptr @in_asm]

define i32 @change(i32 %0) {
  %2 = load i32, ptr @0
  %3 = add i32 %2, %0
  ret i32 %3
}
