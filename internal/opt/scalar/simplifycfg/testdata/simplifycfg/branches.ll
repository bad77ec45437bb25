declare void @effect()

define i32 @change_triangle(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = add i32 %x, 1
  br label %join
join:
  %r = phi i32 [ %y, %then ], [ %x, %entry ]
  ret i32 %r
}

define i32 @keep_guarded_division(i1 %c, i32 %x, i32 %d) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = udiv i32 %x, %d
  br label %join
join:
  %r = phi i32 [ %y, %then ], [ %x, %entry ]
  ret i32 %r
}

define void @change_two_conditions(i8 %x, i8 %y) {
entry:
  %first = icmp ult i8 %x, 10
  br i1 %first, label %next, label %done
next:
  %second = icmp sgt i8 %y, 3
  br i1 %second, label %done, label %then
then:
  call void @effect()
  br label %done
done:
  ret void
}

define void @change_known_edge(i1 %c, ptr %p) {
entry:
  br i1 %c, label %look, label %test
look:
  %flag = load i1, ptr %p
  br label %test
test:
  %go = phi i1 [ false, %entry ], [ %flag, %look ]
  br i1 %go, label %then, label %done
then:
  call void @effect()
  br label %done
done:
  ret void
}

define void @change_undefined_arm(i1 %c) {
entry:
  br i1 %c, label %bad, label %done
bad:
  store i8 0, ptr null
  br label %done
done:
  ret void
}

declare i32 @personality(...)

define void @change_empty_cleanup() personality ptr @personality {
entry:
  invoke void @effect() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
done:
  ret void
}
