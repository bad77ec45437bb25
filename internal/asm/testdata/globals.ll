; ModuleID = 'globals.ll'
source_filename = "globals.c"
target datalayout = "e-p1:32:32-i64:64-n32:64"
target triple = "x86_64-pc-linux-gnu"

module asm ".globl \22x\22"

%list = type { i32, ptr }
%0 = type <{ i8, %"odd name" }>
%"odd name" = type { [2 x <4 x float>], {} }
%hidden = type opaque

$group = comdat largest

$inline = comdat any

@0 = private unnamed_addr constant [4 x i8] c"a\\\0A\00", align 1
@first = dso_local global %list { i32 -1, ptr @second }, section ".data.x", comdat($group), align 8, !type !0
@second = internal thread_local(initialexec) global %list zeroinitializer
@outside = external addrspace(1) externally_initialized global %hidden
@maybe = extern_weak hidden global i8 #0
@wide = weak_odr local_unnamed_addr constant i128 -170141183460469231731687303715884105728
@packed = common global %0 zeroinitializer
@floats = global { float, float, double, double, half, bfloat } { float 1.500000e+00, float 0x3FB99999A0000000, double -1.000000e-01, double 0x7FF8000000000001, half 0xH3C00, bfloat 0xR3F80 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@lanes = global { <2 x i8>, <4 x i1>, [2 x i16] } { <2 x i8> <i8 1, i8 poison>, <4 x i1> splat (i1 true), [2 x i16] [i16 undef, i16 2] }
@table = constant ptr getelementptr inbounds nuw inrange(-8, 8) (i8, ptr @first, i64 8)
@distance = global i32 trunc (i64 sub (i64 ptrtoint (ptr @first to i64), i64 ptrtoint (ptr dso_local_equivalent @inline to i64)) to i32)
@label = global ptr blockaddress(@inline, %1)
@signed = global ptr ptrauth (ptr no_cfi @inline, i32 0, i64 7)

@other = alias %list, ptr @first
@part = weak alias i8, getelementptr (i8, ptr @first, i64 4)
@chosen = ifunc void (), ptr @inline

; Function Attrs: noinline alignstack(16) memory(read, argmem: readwrite) uwtable(sync)
define linkonce_odr fastcc noundef nonnull ptr @inline() unnamed_addr #1 section ".text.x" comdat align 16 gc "shadow-stack" prefix i32 1 personality ptr @declared {
  br label %1

1:                                                ; preds = %0
  ret ptr @0
}

declare !type !0 range(i8 -1, 2) i8 @declared(ptr byval(%list) align 4, ptr captures(address, ret: none) dereferenceable(8), target("spirv.Image", void, 1), ...)

attributes #0 = { "key"="value" }
attributes #1 = { noinline alignstack=16 memory(read, argmem: readwrite) uwtable(sync) "empty" }

!named = !{!0, !1}
!odd\20name = !{}

!0 = !{i64 0, !"text", null, ptr @first}
!1 = distinct !{!1, !2}
!2 = !DIFutureNode(name: "kept", flags: One | Two, next: !1)
