@a = private unnamed_addr constant [2 x i8] c"ok", align 2
@to_a = private unnamed_addr constant ptr @a
@named = internal constant i32 1
@also_named = internal constant i32 1
@all = global [4 x ptr] [ptr @to_a, ptr @to_a, ptr @named, ptr @also_named]
