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
  %m = load i32, ptr @mode
  %c = icmp ult i32 %m, 3
  ret i1 %c
}

; The one store needs the variable to have changed already.
define i32 @change_store_never_runs(i32 %x) {
  %n = load i32, ptr @never
  %c = icmp eq i32 %n, 7
  br i1 %c, label %done, label %write
write:
  store i32 %x, ptr @never
  br label %done
done:
  ret i32 %n
}

define i32 @change_counter_keeps_its_sign() {
  %n = load i32, ptr @count
  %next = add nsw i32 %n, 1
  store i32 %next, ptr @count
  %r = srem i32 %n, 8
  ret i32 %r
}

define i32 @change_one_field() {
  %a = load i32, ptr @state
  %b = load i32, ptr getelementptr (i8, ptr @state, i64 4)
  %r = add i32 %a, %b
  ret i32 %r
}

define void @untouched() noinline optnone {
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
