@public = global ptr @a
@leaked = internal global ptr @a
@holder = global { ptr } { ptr @leaked }

define internal void @change_parameter(ptr %f) {
  call void %f()
  ret void
}

define internal ptr @pick(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %f = phi ptr [ @b, %then ], [ null, %entry ]
  ret ptr %f
}

define void @change_result(i1 %c) {
  call void @change_parameter(ptr @a)
  %f = call ptr @pick(i1 %c)
  call void %f()
  ret void
}

define void @keep_public_variable() {
  %f = load ptr, ptr @public
  call void %f()
  ret void
}

define void @keep_variable_whose_address_is_known() {
  %f = load ptr, ptr @leaked
  call void %f()
  ret void
}

define weak ptr @replaceable() {
  ret ptr @a
}

define void @keep_result_that_the_linker_may_change() {
  %f = call ptr @replaceable()
  call void %f()
  ret void
}

define void @keep_too_many(i1 %c) {
  %f1 = select i1 %c, ptr @a, ptr @b
  %f2 = select i1 %c, ptr @c, ptr %f1
  %f3 = select i1 %c, ptr @d, ptr %f2
  %f = select i1 %c, ptr @e, ptr %f3
  call void %f()
  ret void
}

declare void @a()
declare void @b()
declare void @c()
declare void @d()
declare void @e()
