@limit = internal global i32 8
@unread = internal global i32 0
@mode = internal global i32 0
@pair = internal global { i32, i32 } { i32 1, i32 2 }
@scratch = internal global i32 0
@leaked = internal global i32 0
@other_name = dso_local alias void (i32), ptr @change_stores
declare void @use(ptr)

define i32 @change_loads() {
  %a = load i32, ptr @limit
  %b = load i32, ptr @mode
  %c = load i32, ptr @pair
  %d = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %r = add i32 %ab, %cd
  ret i32 %r
}

define dso_local void @change_stores(i32 %x) {
  store i32 %x, ptr @unread
  store i32 5, ptr @mode
  store i32 %x, ptr @pair
  ret void
}

define i32 @change_local(i32 %x) norecurse nosync {
  store i32 %x, ptr @scratch
  call void @other_name(i32 %x)
  %r = load i32, ptr @scratch
  ret i32 %r
}

define i32 @keep_address_taken() local_unnamed_addr {
  call void @use(ptr @leaked)
  %r = load i32, ptr @leaked
  ret i32 %r
}
