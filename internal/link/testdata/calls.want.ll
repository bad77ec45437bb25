; ModuleID = 'a.ll'

define i32 @suits(ptr %p) {
  %x = call i32 @f(ptr %p)
  %1 = call i32 @f(ptr %p)
  call void @nothing()
  ret i32 %x
}

define i32 @differs(ptr %p) {
  %1 = call i32 (...) @f()
  %2 = call i32 (...) @f(i64 1)
  %3 = call i32 (...) @f(ptr byval(i64) %p)
  %4 = call fastcc i32 (...) @f(ptr %p)
  call void @long_double()
  %used = call i32 (...) @nothing()
  ret i32 %used
}

define i32 @f(ptr %p) {
  ret i32 0
}

define void @nothing() {
  ret void
}

define x86_fp80 @long_double() {
  ret x86_fp80 0xK00000000000000000000
}
