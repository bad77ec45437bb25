target datalayout = "e-i64:64-n8:16:32:64-S128"
declare void @use(ptr)
declare void @work(i32)

define internal i32 @twice(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define i32 @change_small(i32 %a) {
  %r = call i32 @twice(i32 %a)
  ret i32 %r
}

define void @framed(ptr byval(i64) %p) {
  %local = alloca i32
  store i64 1, ptr %p
  tail call void @work(i32 1)
  call void @use(ptr %local)
  ret void
}

define void @change_frame(ptr %p) {
  call void @framed(ptr byval(i64) %p)
  ret void
}

define void @assign(ptr noalias %to, ptr %from) {
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  ret void
}

define void @change_scopes(ptr %a, ptr %b) {
  call void @assign(ptr %a, ptr %b)
  call void @assign(ptr %b, ptr %a)
  ret void
}

define weak void @replaceable() {
  ret void
}

define void @declined() noinline {
  ret void
}

define void @wide() "target-features"="+avx2" {
  ret void
}

define void @keep_recursive(i32 %n) {
  %stop = icmp eq i32 %n, 0
  br i1 %stop, label %done, label %again
again:
  %less = lshr i32 %n, 1
  call void @keep_recursive(i32 %less)
  br label %done
done:
  ret void
}

define void @keep_obstacles() {
  call void @replaceable()
  call void @declined()
  call void @wide()
  call void @keep_recursive(i32 2)
  ret void
}
