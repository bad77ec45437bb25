%pair = type { i32, i32 }

@"llvm.pair:0:4$0:1:0" = external global i64, !llvm.preserve.access.index !0 #0
@"llvm.u:0:0$0:0" = external global i64, !llvm.preserve.access.index !5 #0
@"llvm.u.1:0:0$0:0" = external global i64, !llvm.preserve.access.index !7 #0

define i32 @change_members(ptr %p) {
  %1 = load i64, ptr @"llvm.pair:0:4$0:1:0", align 4
  %2 = getelementptr i8, ptr %p, i64 %1
  %inner = call ptr @llvm.bpf.passthrough.p0.p0(i32 0, ptr %2) #3
  %x = load i32, ptr %inner
  %untyped = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %x, ptr %untyped
  ret i32 %x
}

define ptr @change_namesakes(ptr %p) {
  %1 = load i64, ptr @"llvm.u:0:0$0:0", align 4
  %2 = getelementptr i8, ptr %p, i64 %1
  %a = call ptr @llvm.bpf.passthrough.p0.p0(i32 1, ptr %2) #3
  %3 = load i64, ptr @"llvm.u.1:0:0$0:0", align 4
  %4 = getelementptr i8, ptr %a, i64 %3
  %b = call ptr @llvm.bpf.passthrough.p0.p0(i32 2, ptr %4) #3
  ret ptr %b
}

; Function Attrs: nounwind memory(none)
declare ptr @llvm.preserve.struct.access.index.p0.p0(ptr, i32 immarg, i32 immarg) #1

; Function Attrs: nounwind memory(none)
declare ptr @llvm.preserve.union.access.index.p0.p0(ptr, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.bpf.passthrough.p0.p0(i32, ptr) #2

attributes #0 = { "btf_ama" }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nomerge }

!0 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64, elements: !1)
!1 = !{!2, !4}
!2 = !DIDerivedType(tag: DW_TAG_member, name: "first", baseType: !3, size: 32)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIDerivedType(tag: DW_TAG_member, name: "second", baseType: !5, size: 32, offset: 32)
!5 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "u", size: 32, elements: !6)
!6 = !{!2}
!7 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "u", size: 32, elements: !8)
!8 = !{!2}
