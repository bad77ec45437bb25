; %p may be misaligned, and so poison, whenever %c is false.
define internal i32 @perhaps_reads(ptr align 4 %p, i1 %c) {
entry:
  br i1 %c, label %read, label %skip
read:
  %x = load i32, ptr %p, align 4
  ret i32 %x
skip:
  ret i32 0
}

define i32 @change_caller(ptr dereferenceable(4) %p, i1 %c) {
  %x = call i32 @perhaps_reads(ptr %p, i1 %c)
  ret i32 %x
}
