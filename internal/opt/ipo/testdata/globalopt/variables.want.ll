@mode = internal unnamed_addr global i1 false
@leaked = internal global i32 0
@pair.0 = internal unnamed_addr global i32 1, align 4

@other_name = dso_local alias void (i32), ptr @change_stores

declare void @use(ptr)

define i32 @change_loads() local_unnamed_addr {
  %1 = load i1, ptr @mode, align 1
  %b = select i1 %1, i32 5, i32 0
  %c = load i32, ptr @pair.0, align 4
  %ab = add i32 8, %b
  %cd = add i32 %c, 2
  %r = add i32 %ab, %cd
  ret i32 %r
}

define dso_local void @change_stores(i32 %x) {
  store i1 true, ptr @mode, align 1
  store i32 %x, ptr @pair.0, align 4
  ret void
}

; Function Attrs: norecurse nosync
define i32 @change_local(i32 %x) local_unnamed_addr #0 {
  %scratch = alloca i32, align 4
  store i32 %x, ptr %scratch
  call void @change_stores(i32 %x)
  %r = load i32, ptr %scratch
  ret i32 %r
}

define i32 @keep_address_taken() local_unnamed_addr {
  call void @use(ptr @leaked)
  %r = load i32, ptr @leaked
  ret i32 %r
}

attributes #0 = { norecurse nosync }
