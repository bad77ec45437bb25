; passes: print<phi-values>

define i32 @keep_web(i1 %c, i32 %a, i32 %b) {
entry:
  br i1 %c, label %first, label %second
first:
  %x = phi i32 [ %a, %entry ], [ %y, %second ]
  br i1 %c, label %exit, label %second
second:
  %y = phi i32 [ %b, %entry ], [ %x, %first ]
  br i1 %c, label %first, label %exit
exit:
  ret i32 0
}
