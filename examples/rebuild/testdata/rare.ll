; What clang seldom writes.
source_filename = "rare.ll"
target datalayout = "e-m:e-i64:64-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

module asm "first:"
module asm "  nop"

%outer = type { %inner, [2 x %inner] }
%inner = type <{ i8, half }>
%unknown = type opaque
%0 = type { bfloat, ppc_fp128, fp128, x86_fp80 }

$group = comdat largest

@0 = private constant %0 { bfloat 1.5, ppc_fp128 0xM3FF00000000000003C90000000000000, fp128 0xL00000000000000013FFF000000000000, x86_fp80 0xK7FFFC000000000000001 }
@nested = weak_odr protected thread_local(initialexec) global %outer poison, section "s", partition "p", comdat($group), align 64, !type !0, !type !1
@far = internal local_unnamed_addr addrspace(3) externally_initialized global <2 x i32> splat (i32 7), code_model "large", no_sanitize_address #0
@elsewhere = extern_weak global %unknown
@imported = external dllimport global i128
@distance = common global i32 0
@relative = constant i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @resolver to i64), i64 ptrtoint (ptr @relative to i64)) to i32)
@signed = constant { ptr, ptr, ptr } { ptr ptrauth (ptr @resolver, i32 0, i64 5), ptr no_cfi @resolver, ptr addrspacecast (ptr addrspace(3) @far to ptr) }

@second = hidden alias i8, getelementptr nuw (i8, ptr @first, i64 1)
@first = alias i32, ptr @distance
@chosen = ifunc void (), ptr @resolver

define internal ptr @resolver() gc "shadow-stack" prefix i32 1 prologue i8 2 {
  ret ptr null
}

define private fastcc <vscale x 4 x float> @1(<vscale x 4 x float> nofpclass(nan) %x, target("aarch64.svcount") %count) {
  %y = frem reassoc nsz <vscale x 4 x float> %x, splat (float 2.0)
  %z = musttail call fast fastcc <vscale x 4 x float> @1(<vscale x 4 x float> nofpclass(nan) %y, target("aarch64.svcount") %count)
  ret <vscale x 4 x float> %z
}

define i32 @memory(ptr align 8 dereferenceable(16) %p, ptr %list, <2 x ptr> %lanes, i32 %n) {
entry:
  %near = alloca i8, i32 %n, align 2, addrspace(5)
  br label %defines
uses:
  %unaligned = load i32, ptr %p
  %sum = or disjoint i32 %later, %unaligned
  callbr void asm sideeffect "", "r,!i"(i32 %sum) to label %done [label %defines]
defines:
  %later = va_arg ptr %list, i32
  %old = atomicrmw volatile fmax ptr %p, float 1.0 syncscope("agent") acq_rel, align 8
  %pair = cmpxchg weak ptr %p, i32 0, i32 undef syncscope("singlethread") seq_cst monotonic, align 4
  %deep = insertvalue { i8, { i32, i1 } } zeroinitializer, i32 %later, 1, 0
  %places = getelementptr nusw i32, <2 x ptr> %lanes, i64 1
  %address = ptrtoaddr ptr %p to i64
  %same = bitcast i64 %address to i64
  %fixed = freeze i64 %same
  %less = icmp samesign ult i64 %fixed, 3
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8), "nonnull"(ptr %p) ]
  %register = call i64 @llvm.read_register.i64(metadata !2)
  br label %uses
done:
  ret i32 %sum
}

declare void @llvm.assume(i1 noundef)
declare i64 @llvm.read_register.i64(metadata)

attributes #0 = { "bss-section"="b" }

!ring = !{!3}

!0 = !{i64 0, !"one"}
!1 = !{i64 8, !"other"}
!2 = !{!"sp"}
!3 = distinct !{!4, null}
!4 = !{!3, ptr @distance}
