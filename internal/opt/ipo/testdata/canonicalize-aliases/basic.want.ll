@object = global i64 0

@a = alias i8, getelementptr (i8, ptr @object, i64 4)
@b = alias i8, getelementptr (i8, ptr @object, i64 4)
@c = alias i8, ptr @object
