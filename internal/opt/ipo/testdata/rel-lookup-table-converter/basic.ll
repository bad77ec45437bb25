target triple = "x86_64-apple-macosx"

@a = private constant [2 x i8] c"a\00"
@b = private constant [3 x i8] c"bc\00"
@elsewhere = external constant i8
@names = private constant [2 x ptr] [ptr @a, ptr getelementptr (i8, ptr @b, i64 1)]
@mixed = private constant [2 x ptr] [ptr @a, ptr @elsewhere]
@public = constant [2 x ptr] [ptr @a, ptr @b]

define ptr @change(i8 %i) {
  %entry = getelementptr inbounds [2 x ptr], ptr @names, i64 0, i8 %i
  %name = load ptr, ptr %entry
  ret ptr %name
}

define ptr @keep_distant_member(i64 %i) {
  %entry = getelementptr inbounds ptr, ptr @mixed, i64 %i
  %name = load ptr, ptr %entry
  ret ptr %name
}

define ptr @keep_public_table(i64 %i) {
  %entry = getelementptr inbounds ptr, ptr @public, i64 %i
  %name = load ptr, ptr %entry
  ret ptr %name
}
