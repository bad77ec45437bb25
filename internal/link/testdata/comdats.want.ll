; ModuleID = 'a.ll'

$inline = comdat any

$same = comdat samesize

$exact = comdat exactmatch

$all = comdat nodeduplicate

$table = comdat largest

$template = comdat any

@inline = linkonce_odr global i32 0, comdat
@same = constant i32 1, comdat
@exact = constant ptr @inline, comdat
@all = weak global i32 1, section "all", comdat
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @init, ptr @inline }, { i32, ptr, ptr } { i32 65535, ptr @always, ptr null }]
@llvm.used = appending global [2 x ptr] [ptr @init, ptr @always], section "llvm.metadata"
@table = constant [2 x i32] [i32 2, i32 2], comdat
@all.1 = internal global i32 2, section "all", comdat($all)

define internal void @init() comdat($inline) {
  store i32 1, ptr @inline
  ret void
}

define weak_odr i32 @template() comdat {
  ret i32 1
}

declare i32 @only_here()

define internal void @always() {
  call void @still_called()
  %1 = call i32 @only_here()
  ret void
}

define internal void @still_called() {
  ret void
}
