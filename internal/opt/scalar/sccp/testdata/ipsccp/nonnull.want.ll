@a = global i32 0
@weak = extern_weak global i32

define internal i1 @change_always_an_object(ptr nonnull %p) {
  %next = getelementptr inbounds i8, ptr %p, i64 0
  %r = call i1 @change_passed_on(ptr %next)
  %anywhere = getelementptr i8, ptr %p, i64 -4096
  %s = call i1 @keep_after_any_step(ptr %anywhere)
  ret i1 %r
}

define internal i1 @change_passed_on(ptr nonnull %p) {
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
  %1 = call i1 @change_always_an_object(ptr @a)
  %2 = call i1 @change_always_an_object(ptr %local)
  %3 = call i1 @keep_weak(ptr @a)
  %4 = call i1 @keep_weak(ptr @weak)
  %5 = call i1 @keep_undef(ptr undef)
  %6 = call i1 @keep_undef(ptr %local)
  %7 = call i1 @keep_untested(ptr %p)
  %there = icmp ne ptr %p, null
  br i1 %there, label %yes, label %no

yes:                                              ; preds = %0
  %8 = call i1 @change_always_an_object(ptr %p)
  br label %no

no:                                               ; preds = %yes, %0
  ret void
}
