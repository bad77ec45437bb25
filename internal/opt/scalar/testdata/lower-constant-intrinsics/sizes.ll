declare ptr @malloc(i64)
declare ptr @al(i32 noundef) allocsize(0)
declare i32 @__gxx_personality_v0(...)
@g = global [16 x i8] zeroinitializer
@a = alias i8, getelementptr (i8, ptr @g, i64 4)

define i64 @change_after_an_invoke(i32 %n, i1 %c) personality ptr @__gxx_personality_v0 {
e: br i1 %c, label %i, label %j
i: %p = invoke ptr @al(i32 %n) to label %j unwind label %u
j: %q = phi ptr [%p, %i], [@a, %e]
  %s = call i64 @llvm.objectsize.i64.p0(ptr %q, i1 false, i1 true, i1 true)
  ret i64 %s
u: %l = landingpad {ptr,i32} cleanup
  ret i64 0
}

define i64 @change_unreachable_cycle() {
  ret i64 0
d: %p = getelementptr i8, ptr %q, i64 1
  %q = select i1 poison, ptr %p, ptr @g
  %s = call i64 @llvm.objectsize.i64.p0(ptr %q, i1 false, i1 true, i1 true)
  br label %d
}

define i32 @change_too_narrow_to_compute(i64 %n) {
  %p = call ptr @malloc(i64 %n)
  %s = call i32 @llvm.objectsize.i32.p0(ptr %p, i1 false, i1 true, i1 true)
  ret i32 %s
}

define i64 @change_phi_of_stack_objects(i32 %k, i64 %n, ptr byval([9 x i8]) %b) {
e: %p = alloca i16, i64 %n
  switch i32 %k, label %o [i32 0, label %j
  i32 1, label %j]
o: br label %j
j: %q = phi ptr [%p, %e], [%p, %e], [%b, %o]
  %c = addrspacecast ptr %q to ptr addrspace(1)
  %s = call i64 @llvm.objectsize.i64.p1(ptr addrspace(1) %c, i1 false, i1 true, i1 true)
  ret i64 %s
}

define i64 @change_scalable_is_unknown(i64 %n) {
  %p = alloca <vscale x 4 x i32>
  %q = getelementptr <vscale x 4 x i32>, ptr @g, i64 %n
  %s = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
  %t = call i64 @llvm.objectsize.i64.p0(ptr %q, i1 false, i1 true, i1 true)
  %r = add i64 %s, %t
  ret i64 %r
}

define i64 @change_variable_index(i64 %i) {
  %q = getelementptr i32, ptr @g, i64 %i
  %t = call i64 @llvm.objectsize.i64.p0(ptr %q, i1 false, i1 true, i1 true)
  ret i64 %t
}

define i64 @change_static_takes_the_most(i1 %c) {
  %q = select i1 %c, ptr @g, ptr @a
  %t = call i64 @llvm.objectsize.i64.p0(ptr %q, i1 false, i1 true, i1 false)
  ret i64 %t
}
