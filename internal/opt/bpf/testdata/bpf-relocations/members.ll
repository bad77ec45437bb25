%pair = type { i32, i32 }

; The union's member is reached by one path of two steps. The step with no type is plain arithmetic.
define i32 @change_members(ptr %p) {
  %second = call ptr @llvm.preserve.struct.access.index.p0.p0(ptr elementtype(%pair) %p, i32 1, i32 1), !llvm.preserve.access.index !0
  %inner = call ptr @llvm.preserve.union.access.index.p0.p0(ptr %second, i32 0), !llvm.preserve.access.index !1
  %x = load i32, ptr %inner
  %untyped = call ptr @llvm.preserve.struct.access.index.p0.p0(ptr elementtype(%pair) %p, i32 1, i32 1)
  store i32 %x, ptr %untyped
  ret i32 %x
}

; Two types of one name need a variable each.
define ptr @change_namesakes(ptr %p) {
  %a = call ptr @llvm.preserve.union.access.index.p0.p0(ptr %p, i32 0), !llvm.preserve.access.index !1
  %b = call ptr @llvm.preserve.union.access.index.p0.p0(ptr %a, i32 0), !llvm.preserve.access.index !4
  ret ptr %b
}

declare ptr @llvm.preserve.struct.access.index.p0.p0(ptr, i32 immarg, i32 immarg) nounwind memory(none)
declare ptr @llvm.preserve.union.access.index.p0.p0(ptr, i32 immarg) nounwind memory(none)

!0 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64, elements: !{!2, !3})
!1 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "u", size: 32, elements: !{!2})
!2 = !DIDerivedType(tag: DW_TAG_member, name: "first", baseType: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed), size: 32)
!3 = !DIDerivedType(tag: DW_TAG_member, name: "second", baseType: !1, size: 32, offset: 32)
!4 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "u", size: 32, elements: !{!2})
