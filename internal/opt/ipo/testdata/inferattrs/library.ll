declare i64 @strlen(ptr)
declare ptr @malloc(i64)
declare float @sinf(float)
declare i32 @strcmp(ptr)
declare void @free(ptr) nobuiltin
