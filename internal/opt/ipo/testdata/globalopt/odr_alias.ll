; passes: globalopt,gvn
; The linker may take another module's @shared, which names that module's variable and not @own.

@own = private global i32 0
@shared = weak_odr dso_local alias i32, ptr @own

define i32 @keep_both_names() local_unnamed_addr {
  store i32 1, ptr @own
  %x = load i32, ptr @shared
  ret i32 %x
}
