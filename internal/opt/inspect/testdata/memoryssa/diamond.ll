; passes: print<memoryssa>

define void @keep_diamond(ptr noalias %p, ptr noalias %q, ptr noalias %r, i1 %c) {
entry:
  store i32 1, ptr %p
  br i1 %c, label %then, label %join
then:
  store i32 2, ptr %q
  br label %join
join:
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %z = load i32, ptr %r
  ret void
}
