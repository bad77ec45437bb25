module asm "call keep_in_module_asm@PLT"

$grouped = comdat nodeduplicate

$shown = comdat any

@tentative = internal global i32 0
@copy = available_externally global i32 1
@loaded = externally_initialized global i32 0
@__stack_chk_guard = global i64 1
@llvm.used = appending global [1 x ptr] [ptr @keep_used], section "llvm.metadata"
@llvm.compiler.used = appending global [1 x ptr] [ptr @change_compiler_used], section "llvm.metadata"
@counter = internal global i32 0, section "counters", comdat($grouped)

@other_name = internal alias void (), ptr @keep_exact
@keep_b2 = weak_odr alias void (), ptr @keep_with_its_comdat

declare void @declared()

define void @keep_exact() {
  call void asm sideeffect "call _keep_in_inline_asm", ""()
  ret void
}

define void @keep_parameter() {
  ret void
}

define void @"keep/glob/any"() {
  ret void
}

define void @keep_a1() {
  ret void
}

define void @keep_z() {
  ret void
}

define void @"keep_star*"() {
  ret void
}

define void @keep_used() {
  ret void
}

define void @keep_in_module_asm() {
  ret void
}

define void @keep_in_inline_asm() {
  ret void
}

define dllexport void @keep_exported() {
  ret void
}

define linkonce_odr void @keep_with_its_comdat() comdat($shown) {
  ret void
}

define void @memcpy() {
  ret void
}

define void @__udivti3() {
  ret void
}

define void @fmaf() {
  ret void
}

define void @__aeabi_idiv() {
  ret void
}

define internal void @change_compiler_used() {
  ret void
}

define internal void @change_weak() {
  ret void
}

define internal void @change_comdat() {
  ret void
}

define internal void @change_grouped() comdat($grouped) {
  ret void
}
