; On riscv64 an i64 is aligned to 8, so the second field is at byte 8, which is where llc puts it.
; A module that names only its triple must not have that offset worked out as 4.
; has: i8, ptr %p, i64 8\b
target triple = "riscv64-unknown-linux-gnu"

define i64 @second(ptr %p) {
  %field = getelementptr inbounds { i32, i64 }, ptr %p, i64 0, i32 1
  %value = load i64, ptr %field
  ret i64 %value
}
