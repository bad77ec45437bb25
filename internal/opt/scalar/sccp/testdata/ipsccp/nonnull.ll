@a = global i32 0
@weak = extern_weak global i32

define internal i1 @change_always_an_object(ptr %p) {
  %next = getelementptr inbounds i8, ptr %p, i64 0
  %r = call i1 @change_passed_on(ptr %next)
  %anywhere = getelementptr i8, ptr %p, i64 -4096
  %s = call i1 @keep_after_any_step(ptr %anywhere)
  ret i1 %r
}

define internal i1 @change_passed_on(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define internal i1 @keep_after_any_step(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define internal i1 @keep_weak(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define internal i1 @keep_undef(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define internal i1 @keep_untested(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define void @caller(ptr %p) {
  %local = alloca i32
  call i1 @change_always_an_object(ptr @a)
  call i1 @change_always_an_object(ptr %local)
  call i1 @keep_weak(ptr @a)
  call i1 @keep_weak(ptr @weak)
  call i1 @keep_undef(ptr undef)
  call i1 @keep_undef(ptr %local)
  call i1 @keep_untested(ptr %p)
  %there = icmp ne ptr %p, null
  br i1 %there, label %yes, label %no
yes:
  call i1 @change_always_an_object(ptr %p)
  br label %no
no:
  ret void
}
