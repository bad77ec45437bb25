declare void @effect(ptr)

define void @grow(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

; Function Attrs: alwaysinline
define void @push_rarely(ptr %p, i1 %full) #0 {
  br i1 %full, label %slow, label %done, !prof !0

slow:                                             ; preds = %0
  call void @grow(ptr %p)
  br label %done

done:                                             ; preds = %slow, %0
  ret void
}

define void @change_but_leave_the_slow_path(ptr %p, i1 %full) {
  br i1 %full, label %slow, label %done, !prof !0

slow:                                             ; preds = %0
  call void @grow(ptr %p)
  br label %done

done:                                             ; preds = %slow, %0
  br label %1

1:                                                ; preds = %done
  ret void
}

attributes #0 = { alwaysinline }

!0 = !{!"branch_weights", i32 1, i32 2000}
