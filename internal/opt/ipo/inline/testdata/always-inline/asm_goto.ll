target triple = "x86_64-unknown-linux-gnu"

define internal i32 @branch(i32 %x) alwaysinline {
start:
  %out = callbr i32 asm sideeffect "test $1, $1; jne ${2:l}", "=r,0,!i"(i32 %x) to label %no [label %yes]
no:
  br label %yes
yes:
  %r = phi i32 [ %out, %start ], [ 0, %no ]
  ret i32 %r
}

define i32 @change_twice(i32 %x) {
  %a = call i32 @branch(i32 %x)
  %b = call i32 @branch(i32 %a)
  ret i32 %b
}
