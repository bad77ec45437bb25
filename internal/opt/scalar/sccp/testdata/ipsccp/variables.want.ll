@mode = internal global i32 0
@never = internal global i32 7
@count = internal global i32 0
@state = internal global { i32, i32 } { i32 1, i32 2 }
@public = global i32 0
@escapes = internal global i32 0
@listed = internal global i32 0
@list = global ptr @listed
@overlaps = internal global i32 0
@indexed = internal global [2 x i32] zeroinitializer
@shaky = internal global i32 0
@placed = internal global i32 0, section "table"
@unset = internal global i32 undef
@padded = internal global { i8, i32 } { i8 1, i32 0 }
@own = thread_local global i32 0
@whose = internal global ptr undef
@hidden = internal global i32 0

define void @set(i1 %c, i32 %x, i64 %i, ptr %out) {
  %m = select i1 %c, i32 1, i32 2
  store i32 %m, ptr @mode
  store i32 %x, ptr getelementptr (i8, ptr @state, i64 4)
  store ptr @escapes, ptr %out
  store i8 1, ptr getelementptr (i8, ptr @overlaps, i64 1)
  %p = getelementptr i32, ptr @indexed, i64 %i
  store i32 1, ptr %p
  store volatile i32 0, ptr @shaky
  store i32 %m, ptr @unset
  store i16 2, ptr @padded
  store ptr @own, ptr @whose
  ret void
}

define i1 @change_few_values() {
  %m = load i32, ptr @mode, !range !0
  ret i1 true
}

define i32 @change_store_never_runs(i32 %x) {
  br label %done

done:                                             ; preds = %0
  ret i32 7
}

define range(i32 0, 8) i32 @change_counter_keeps_its_sign() {
  %n = load i32, ptr @count, !range !1
  %next = add nuw nsw i32 %n, 1
  store i32 %next, ptr @count
  %r = urem i32 %n, 8
  ret i32 %r
}

define i32 @change_one_field() {
  %b = load i32, ptr getelementptr (i8, ptr @state, i64 4)
  %r = add i32 1, %b
  ret i32 %r
}

; Function Attrs: noinline optnone
define void @untouched() #0 {
  store i32 0, ptr @hidden
  ret void
}

define i32 @keep_public() {
  %x = load i32, ptr @public
  ret i32 %x
}

define i32 @keep_escapes() {
  %x = load i32, ptr @escapes
  ret i32 %x
}

define i32 @keep_listed() {
  %x = load i32, ptr @listed
  ret i32 %x
}

define i32 @keep_overlaps() {
  %x = load i32, ptr @overlaps
  ret i32 %x
}

define i32 @keep_indexed() {
  %x = load i32, ptr @indexed
  ret i32 %x
}

define i32 @keep_shaky() {
  %x = load i32, ptr @shaky
  ret i32 %x
}

define i32 @keep_placed() {
  %x = load i32, ptr @placed
  ret i32 %x
}

define i32 @keep_unset() {
  %x = load i32, ptr @unset
  ret i32 %x
}

define i16 @keep_padded() {
  %x = load i16, ptr @padded
  ret i16 %x
}

define ptr @keep_whose() {
  %x = load ptr, ptr @whose
  ret ptr %x
}

define i32 @keep_hidden() {
  %x = load i32, ptr @hidden
  ret i32 %x
}

attributes #0 = { noinline optnone }

!0 = !{i32 0, i32 3}
!1 = !{i32 0, i32 -2147483648}
