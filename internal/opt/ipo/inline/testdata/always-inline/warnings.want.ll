target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: returns_twice
declare i32 @setjmp(ptr) #0

; Function Attrs: alwaysinline
define void @ping() #1 {
  call void @pong()
  ret void
}

; Function Attrs: alwaysinline
define void @pong() #1 {
  call void @pong()
  ret void
}

; Function Attrs: alwaysinline
define void @variadic(...) #1 {
  %list = alloca [24 x i8]
  call void @llvm.va_start.p0(ptr %list)
  ret void
}

; Function Attrs: alwaysinline
define void @jumps(ptr %buffer) #1 {
  %r = call i32 @setjmp(ptr %buffer)
  ret void
}

; Function Attrs: alwaysinline
define void @computed_goto() #1 {
  indirectbr ptr blockaddress(@computed_goto, %label), [label %label]

label:                                            ; preds = %0
  ret void
}

define void @all(ptr %buffer) !dbg !3 {
  call void @pong(), !dbg !6
  call void (...) @variadic(i32 1)
  call void (...) @variadic(i32 2)
  call void @jumps(ptr %buffer)
  call void @jumps(i32 1)
  call void @jumps(ptr %buffer) #3
  call void @computed_goto()
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

attributes #0 = { returns_twice }
attributes #1 = { alwaysinline }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "all", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocation(line: 7, column: 3, scope: !3)
; warning: @ping: cannot inline @pong into @ping as always_inline asks: @pong is recursive
; warning: @pong: cannot inline @pong into @pong as always_inline asks: @pong is recursive
; warning: f.c:7:3: cannot inline @pong into @all as always_inline asks: @pong is recursive
; warning: @all: cannot inline @variadic into @all as always_inline asks: @variadic reads variable arguments
; warning: @all: cannot inline @jumps into @all as always_inline asks: @jumps calls a function that returns twice
; warning: @all: cannot inline @jumps into @all as always_inline asks: @jumps is called by another type than its own
; warning: @all: cannot inline @computed_goto into @all as always_inline asks: @computed_goto takes the address of a label
