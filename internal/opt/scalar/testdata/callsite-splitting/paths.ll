declare void @effect(ptr, i8)

define void @callee(ptr %p, i8 %n) {
  call void @effect(ptr %p, i8 %n)
  ret void
}

define void @change_either(ptr %p, i8 %n) {
entry:
  %none = icmp eq ptr %p, null
  br i1 %none, label %call, label %more
more:
  %one = icmp eq i8 %n, 1
  br i1 %one, label %call, label %done
call:
  call void @callee(ptr %p, i8 %n)
  br label %done
done:
  ret void
}

define void @keep_nothing_known(i1 %c, ptr %p, i8 %n) {
entry:
  br i1 %c, label %call, label %more
more:
  br label %call
call:
  call void @callee(ptr %p, i8 %n)
  ret void
}
