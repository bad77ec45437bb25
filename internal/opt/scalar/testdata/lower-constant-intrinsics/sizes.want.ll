@g = global [16 x i8] zeroinitializer

@a = alias i8, getelementptr (i8, ptr @g, i64 4)

declare ptr @malloc(i64)

; Function Attrs: allocsize(0)
declare ptr @al(i32 noundef) #0

declare i32 @__gxx_personality_v0(...)

define i64 @change_after_an_invoke(i32 %n, i1 %c) personality ptr @__gxx_personality_v0 {
e:
  br i1 %c, label %i, label %j

i:                                                ; preds = %e
  %0 = zext i32 %n to i64
  %1 = mul i64 %0, 1
  %p = invoke ptr @al(i32 %n)
          to label %j unwind label %u

j:                                                ; preds = %i, %e
  %2 = phi i64 [ 0, %i ], [ 4, %e ]
  %3 = phi i64 [ %1, %i ], [ 16, %e ]
  %q = phi ptr [ %p, %i ], [ @a, %e ]
  %s = call i64 @llvm.usub.sat.i64(i64 %3, i64 %2)
  ret i64 %s

u:                                                ; preds = %i
  %l = landingpad { ptr, i32 }
          cleanup
  ret i64 0
}

define i64 @change_unreachable_cycle() {
  ret i64 0
}

define i32 @change_too_narrow_to_compute(i64 %n) {
  %p = call ptr @malloc(i64 %n)
  ret i32 -1
}

define i64 @change_phi_of_stack_objects(i32 %k, i64 %n, ptr byval([9 x i8]) %b) {
e:
  %0 = mul i64 2, %n
  %p = alloca i16, i64 %n
  switch i32 %k, label %o [
    i32 0, label %j
    i32 1, label %j
  ]

o:                                                ; preds = %e
  br label %j

j:                                                ; preds = %o, %e, %e
  %1 = phi i64 [ 0, %e ], [ 0, %e ], [ 0, %o ]
  %2 = phi i64 [ %0, %e ], [ %0, %e ], [ 9, %o ]
  %q = phi ptr [ %p, %e ], [ %p, %e ], [ %b, %o ]
  %c = addrspacecast ptr %q to ptr addrspace(1)
  %s = call i64 @llvm.usub.sat.i64(i64 %2, i64 %1)
  ret i64 %s
}

define i64 @change_scalable_is_unknown(i64 %n) {
  %p = alloca <vscale x 4 x i32>
  %q = getelementptr <vscale x 4 x i32>, ptr @g, i64 %n
  ret i64 -2
}

define i64 @change_variable_index(i64 %i) {
  %1 = mul i64 %i, 4
  %2 = add i64 0, %1
  %q = getelementptr i32, ptr @g, i64 %i
  %t = call i64 @llvm.usub.sat.i64(i64 16, i64 %2)
  ret i64 %t
}

define i64 @change_static_takes_the_most(i1 %c) {
  %q = select i1 %c, ptr @g, ptr @a
  ret i64 16
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.objectsize.i32.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p1(ptr addrspace(1), i1 immarg, i1 immarg, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #1

attributes #0 = { allocsize(0) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
