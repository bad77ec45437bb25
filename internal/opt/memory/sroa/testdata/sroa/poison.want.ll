target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_passing_through(ptr %to, ptr %from) {
  %1 = load <8 x i8>, ptr %from, align 1
  store <8 x i8> %1, ptr %to, align 1
  ret void
}

define i16 @change_read_whole_and_in_part(ptr %to, ptr %from) {
  %1 = load <4 x i8>, ptr %from, align 1
  %whole = bitcast <4 x i8> %1 to i32
  store i32 %whole, ptr %to
  %2 = shufflevector <4 x i8> %1, <4 x i8> poison, <2 x i32> <i32 0, i32 1>
  %half = bitcast <2 x i8> %2 to i16
  ret i16 %half
}

define i32 @change_read_only_whole(ptr %from) {
  %1 = load i32, ptr %from, align 1
  ret i32 %1
}

; Function Attrs: noimplicitfloat
define void @keep_out_of_vector_registers(ptr %to, ptr %from) #0 {
  %t = alloca i64
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %from, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 8, i1 false)
  ret void
}

define void @change_copy_of_unwritten_bytes(ptr %to, i32 %x) {
  store i32 undef, ptr %to, align 1
  %1 = getelementptr inbounds nuw i8, ptr %to, i64 4
  store i32 %x, ptr %1, align 1
  %2 = getelementptr inbounds nuw i8, ptr %to, i64 8
  call void @llvm.memset.p0.i64(ptr align 1 %2, i8 undef, i64 32, i1 false)
  ret void
}

define void @change_copy_of_padding(ptr %to, i32 %x) {
  store i32 %x, ptr %to, align 1, !tbaa !0
  ret void
}

define i8 @change_padding_forgets_its_old_content({ i8, i32 } %whole, i8 %old) {
  %1 = extractvalue { i8, i32 } %whole, 0
  %2 = extractvalue { i8, i32 } %whole, 1
  ret i8 undef
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { noimplicitfloat }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"char", !3, i64 0}
!3 = !{!"root"}
