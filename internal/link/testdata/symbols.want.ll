; ModuleID = 'a.ll'

@0 = private constant i8 1
@count = internal global i32 1
@maybe = extern_weak global i32
@both = external global i8
@named = weak constant i8 1
@uses = global [6 x ptr] [ptr @0, ptr @count, ptr @maybe, ptr @needed, ptr @helper.1, ptr @seen]
@1 = private constant i8 2
@count.2 = internal global i32 2
@count.1 = global ptr @count.2
@big = common global [8 x i32] zeroinitializer, align 16
@needed = external global i32
@seen = hidden global ptr @1
@far = global i32 7
@imported = dllexport global i8 0

declare void @leaf()

define internal void @helper.1() {
  ret void
}

define void @inferred() {
  call void @touches()
  ret void
}

define i32 @first() {
  call void @leaf()
  call void @touches()
  %x = load i32, ptr addrspace(1) addrspacecast (ptr @far to ptr addrspace(1))
  %y = call i32 @unprototyped(i32 %x)
  ret i32 %y
}

define i32 @unprototyped(i32 %x) {
  ret i32 %x
}

define void @helper() {
  ret void
}

define void @touches() {
  store i32 0, ptr @count.2
  ret void
}
