; passes: print<access-info>
define void @no_preheader(ptr %p, i1 %enter) {
entry:
  br i1 %enter, label %loop, label %done
loop:
  %more = load i1, ptr %p
  br i1 %more, label %loop, label %done
done:
  ret void
}
