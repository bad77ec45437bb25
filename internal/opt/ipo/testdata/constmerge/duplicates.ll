@a = private unnamed_addr constant [2 x i8] c"ok", align 1
@b = private unnamed_addr constant [2 x i8] c"ok", align 2
@to_a = private unnamed_addr constant ptr @a
@to_b = private unnamed_addr constant ptr @b
@named = internal constant i32 1
@also_named = internal constant i32 1
@all = global [4 x ptr] [ptr @to_a, ptr @to_b, ptr @named, ptr @also_named]
