declare void @effect()

define i32 @change_triangle(i1 %c, i32 %x) {
entry:
  %y = add i32 %x, 1
  %r = select i1 %c, i32 %y, i32 %x
  ret i32 %r
}

define i32 @keep_guarded_division(i1 %c, i32 %x, i32 %d) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  %y = udiv i32 %x, %d
  br label %join

join:                                             ; preds = %then, %entry
  %r = phi i32 [ %y, %then ], [ %x, %entry ]
  ret i32 %r
}

define void @change_two_conditions(i8 %x, i8 %y) {
entry:
  %first = icmp ult i8 %x, 10
  %0 = icmp sle i8 %y, 3
  %1 = select i1 %first, i1 %0, i1 false
  br i1 %1, label %then, label %done

then:                                             ; preds = %entry
  call void @effect()
  br label %done

done:                                             ; preds = %then, %entry
  ret void
}

define void @change_known_edge(i1 %c, ptr %p) {
entry:
  br i1 %c, label %look, label %done

look:                                             ; preds = %entry
  %flag = load i1, ptr %p
  br i1 %flag, label %then, label %done

then:                                             ; preds = %look
  call void @effect()
  br label %done

done:                                             ; preds = %look, %entry, %then
  ret void
}

define void @change_undefined_arm(i1 %c) {
entry:
  %0 = xor i1 %c, true
  call void @llvm.assume(i1 %0)
  ret void
}

declare i32 @personality(...)

define void @change_empty_cleanup() personality ptr @personality {
entry:
  call void @effect()
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
