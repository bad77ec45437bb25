; ModuleID = 'debug-nodes.ll'

!rare = !{!0, !1, !2, !3, !4, !6, !7, !8, !9, !11, !12, !13, !14, !15}

!0 = !DIFixedPointType(name: "volts", size: 16, align: 8, encoding: DW_ATE_signed_fixed, flags: DIFlagBigEndian, kind: Binary, factor: -6)
!1 = !DIFixedPointType(name: "cents", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Decimal, factor: 2)
!2 = !DIFixedPointType(name: "tiny", size: 128, encoding: DW_ATE_unsigned_fixed, kind: Rational, numerator: 1234, denominator: 123456789012345678901234567890)
!3 = !DIFixedPointType(name: "debt", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -1, denominator: -300)
!4 = !DISubrangeType(name: "digit", scope: !5, file: !5, line: 2, size: 8, align: 8, flags: DIFlagPublic, baseType: !1, lowerBound: i64 -1, upperBound: i64 9, stride: i64 1, bias: i64 3)
!5 = !DIFile(filename: "rare.adb", directory: "/", source: "")
!6 = !DIStringType(name: "text", stringLengthExpression: !DIExpression(DW_OP_push_object_address), stringLocationExpression: !DIExpression(DW_OP_deref), size: 8, align: 8, encoding: DW_ATE_ASCII)
!7 = !DIGenericSubrange(count: 4, lowerBound: -2, stride: !DIExpression(DW_OP_push_object_address))
!8 = !DIObjCProperty(name: "p", file: !5, line: 3, setter: "same", getter: "same", attributes: 7, type: !1)
!9 = !DIMacroFile(line: 4, file: !5, nodes: !10)
!10 = !{!11}
!11 = !DIMacro(type: DW_MACINFO_define, line: 5, name: "N", value: "1")
!12 = !DIModule(scope: !5, name: "m", configMacros: "-DN", includePath: "/i", apinotes: "n", file: !5, line: 6, isDecl: true)
!13 = !DICommonBlock(scope: !5, declaration: null, name: "c", file: !5, line: 7)
!14 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!5, null})
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1, size: 64, rank: 2, bitStride: i32 7)
