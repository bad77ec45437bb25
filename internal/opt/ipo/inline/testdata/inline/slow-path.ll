; The call that comes with an inlined body is as cold as it was there.
declare void @effect(ptr)

define void @grow(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

define void @push_rarely(ptr %p, i1 %full) alwaysinline {
  br i1 %full, label %slow, label %done, !prof !0
slow:
  call void @grow(ptr %p)
  br label %done
done:
  ret void
}

define void @change_but_leave_the_slow_path(ptr %p, i1 %full) {
  call void @push_rarely(ptr %p, i1 %full)
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 2000}
