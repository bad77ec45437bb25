@object = global i64 0
@a = alias i8, ptr @b
@b = alias i8, getelementptr (i8, ptr @c, i64 4)
@c = alias i8, ptr @object
