target triple = "x86_64-unknown-linux-gnu"

declare i32 @setjmp(ptr) returns_twice

define void @ping() alwaysinline {
  call void @pong()
  ret void
}

define void @pong() alwaysinline {
  call void @ping()
  ret void
}

define void @variadic(...) alwaysinline {
  %list = alloca [24 x i8]
  call void @llvm.va_start.p0(ptr %list)
  ret void
}

define void @jumps(ptr %buffer) alwaysinline {
  %r = call i32 @setjmp(ptr %buffer)
  ret void
}

define void @computed_goto() alwaysinline {
  indirectbr ptr blockaddress(@computed_goto, %label), [label %label]
label:
  ret void
}

define void @all(ptr %buffer) !dbg !3 {
  call void @ping(), !dbg !4
  call void (...) @variadic(i32 1)
  call void (...) @variadic(i32 2)
  call void @jumps(ptr %buffer)
  call void @jumps(i32 1)
  call void @jumps(ptr %buffer) noinline
  call void @computed_goto()
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "all", file: !1, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 7, column: 3, scope: !3)
!5 = !DISubroutineType(types: !{})
