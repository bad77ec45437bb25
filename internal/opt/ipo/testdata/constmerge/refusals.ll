@first = private unnamed_addr constant i32 1, align 4
@merged = private unnamed_addr constant i32 1, align 16
@variable = private unnamed_addr global i32 1
@in_section = private unnamed_addr constant i32 1, section "own"
@per_thread = private thread_local unnamed_addr constant i32 1
@replaceable = weak unnamed_addr constant i32 1
@listed = private unnamed_addr constant i32 1
@llvm.used = appending global [1 x ptr] [ptr @listed]

@named = private constant i32 2
@also_named = private constant i32 2

@exported = unnamed_addr constant i32 3
@also_exported = unnamed_addr constant i32 3

@all = global [8 x ptr] [ptr @first, ptr @merged, ptr @variable, ptr @in_section, ptr @named, ptr @also_named, ptr @exported, ptr @also_exported]
