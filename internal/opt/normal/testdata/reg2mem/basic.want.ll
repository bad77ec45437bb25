declare i32 @may_throw()

declare void @use(ptr)

declare i32 @personality(...)

declare i32 @__CxxFrameHandler3(...)

define i8 @change_swap(i8 %x, i8 %y) {
entry:
  %a.slot = alloca i8, align 1
  store i8 %x, ptr %a.slot, align 1
  %b.slot = alloca i8, align 1
  store i8 %y, ptr %b.slot, align 1
  %i.slot = alloca i8, align 1
  store i8 0, ptr %i.slot, align 1
  %a.slot1 = alloca i8, align 1
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = load i8, ptr %i.slot, align 1
  %b = load i8, ptr %b.slot, align 1
  %a = load i8, ptr %a.slot, align 1
  store i8 %a, ptr %a.slot1, align 1
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 4
  store i8 %b, ptr %a.slot, align 1
  store i8 %a, ptr %b.slot, align 1
  store i8 %next, ptr %i.slot, align 1
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %a.reload = load i8, ptr %a.slot1, align 1
  ret i8 %a.reload
}

define i32 @change_invoke(i1 %c) personality ptr @personality {
entry:
  %r.slot = alloca i32, align 4
  store i32 0, ptr %r.slot, align 4
  %p.slot = alloca i32, align 4
  %v.slot = alloca i32, align 4
  br i1 %c, label %call, label %join

call:                                             ; preds = %entry
  store i32 1, ptr %p.slot, align 4
  %v = invoke i32 @may_throw()
          to label %join.edge unwind label %pad

join.edge:                                        ; preds = %call
  store i32 %v, ptr %v.slot, align 4
  %v.reload = load i32, ptr %v.slot, align 4
  store i32 %v.reload, ptr %r.slot, align 4
  br label %join

join:                                             ; preds = %join.edge, %entry
  %r = load i32, ptr %r.slot, align 4
  ret i32 %r

pad:                                              ; preds = %call
  %e = landingpad i32
          cleanup
  %p = load i32, ptr %p.slot, align 4
  ret i32 %p
}

define i32 @keep_catchswitch() personality ptr @__CxxFrameHandler3 {
entry:
  %0 = invoke i32 @may_throw()
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %entry
  %p = phi i32 [ 1, %entry ]
  %s = catchswitch within none [label %handler] unwind to caller

handler:                                          ; preds = %dispatch
  %pad = catchpad within %s [ptr null, i32 64, ptr null]
  br label %leave

leave:                                            ; preds = %handler
  catchret from %pad to label %caught

caught:                                           ; preds = %leave
  ret i32 %p

done:                                             ; preds = %entry
  ret i32 0
}

define void @keep_marked_alloca() {
  br label %a

a:                                                ; preds = %0
  %slot = alloca i32
  br label %b

b:                                                ; preds = %a
  call void @llvm.lifetime.start.p0(ptr %slot)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
