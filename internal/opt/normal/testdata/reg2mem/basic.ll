declare i32 @may_throw()
declare void @use(ptr)
declare i32 @personality(...)
declare i32 @__CxxFrameHandler3(...)

define i8 @change_swap(i8 %x, i8 %y) {
entry:
  br label %loop
loop:
  %a = phi i8 [ %x, %entry ], [ %b, %loop ]
  %b = phi i8 [ %y, %entry ], [ %a, %loop ]
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 4
  br i1 %more, label %loop, label %out
out:
  ret i8 %a
}

define i32 @change_invoke(i1 %c) personality ptr @personality {
entry:
  br i1 %c, label %call, label %join
call:
  %v = invoke i32 @may_throw() to label %join unwind label %pad
join:
  %r = phi i32 [ 0, %entry ], [ %v, %call ]
  ret i32 %r
pad:
  %p = phi i32 [ 1, %call ]
  %e = landingpad i32 cleanup
  ret i32 %p
}

define i32 @keep_catchswitch() personality ptr @__CxxFrameHandler3 {
entry:
  invoke i32 @may_throw() to label %done unwind label %dispatch
dispatch:
  %p = phi i32 [ 1, %entry ]
  %s = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %s [ptr null, i32 64, ptr null]
  br label %leave
leave:
  catchret from %pad to label %caught
caught:
  ret i32 %p
done:
  ret i32 0
}

define void @keep_marked_alloca() {
  br label %a
a:
  %slot = alloca i32
  br label %b
b:
  call void @llvm.lifetime.start.p0(ptr %slot)
  ret void
}
