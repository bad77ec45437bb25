package target_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/passtest"
)

// A guard is a transformation that some targets allow and others forbid. In its source, $1, $2… stand for the
// fields of a setting, which are separated by "|"; the first is the triple.
type guard struct {
	name, passes, source string
	sign                 string // a pattern that the output has just if the transformation was made
	allowed, forbidden   []string
}

const (
	linux   = "x86_64-pc-linux-gnu"
	cortexM = "thumbv6m-unknown-none-eabi"
	gpu     = "amdgcn-amd-amdhsa"

	baseline  = `"target-cpu"="x86-64" "target-features"="+sse2"`
	noSSE     = `"target-cpu"="x86-64" "target-features"="-sse,-x87"`
	avx       = `"target-cpu"="x86-64" "target-features"="+avx"`
	narrowZMM = `"target-cpu"="skylake-avx512" "min-legal-vector-width"="256"`
	wideZMM   = `"target-cpu"="skylake-avx512" "min-legal-vector-width"="512"`
	regparm   = `!llvm.module.flags = !{!0}  !0 = !{i32 1, !"NumRegisterParameters", i32 3}`
	streaming = `"aarch64_pstate_sm_enabled"`
)

func on(fields ...string) string { return strings.Join(fields, "|") }

const printfSource = `@format = constant [3 x i8] c"%c\00"
	declare i32 @printf(ptr, ...)
	define void @f(i32 %c) { call i32 (ptr, ...) @printf(ptr @format, i32 %c)  ret void }
	$2`

const fillSource = `define void @f(ptr $2 %p, i32 %n) {
	entry: br label %loop
	loop:  %i = phi i32 [0, %entry], [%next, %loop]
	       %at = getelementptr inbounds i8, ptr $2 %p, i32 %i
	       store i8 0, ptr $2 %at
	       %next = add nuw nsw i32 %i, 1
	       %more = icmp ult i32 %next, %n
	       br i1 %more, label %loop, label %done
	done:  ret void }
	$3`

var guards = []guard{
	{
		name: "inlining", passes: "inline", sign: `@caller\([^}]*@leaf\(`,
		source: `declare void @leaf($2)
			define void @callee() $4 { call void @leaf($2 zeroinitializer)  ret void }
			define void @caller() $3 { call void @callee()  ret void }`,
		allowed: []string{
			on(linux, "i32", baseline, noSSE), on(linux, "<4 x i32>", avx, baseline), on(linux, "<8 x i32>", wideZMM, narrowZMM),
			on(linux, "i32", `"denormal-fp-math"="preserve-sign"`, `"denormal-fp-math"="dynamic"`),
			on("aarch64", "i32", streaming, ""), on(gpu, "i32", `"amdgpu-ieee"="true"`, ""),
			on("riscv64", "i32", `"target-features"="+d"`, ""), on("riscv64", "double", `"target-features"="+d,+v"`, `"target-features"="+d"`),
			on(gpu, "<4 x float>", `"target-features"="+dpp"`, ""), on("wasm32", "double", `"target-features"="+simd128"`, ""),
		},
		forbidden: []string{
			on(linux, "<4 x i32>", baseline, noSSE), on(linux, "double", baseline, noSSE), on(linux, "{<8 x i32>}", avx, baseline),
			on(linux, "<8 x i32>", avx, baseline+" alwaysinline"), on(linux, "<8 x i32>", `"target-features"="+f16c"`, ""),
			on(linux, "<8 x i64>", wideZMM, narrowZMM), on(linux, "i32", baseline, avx), on(linux, "i32", noSSE, ""),
			on(linux, "i32", `"denormal-fp-math"="preserve-sign"`, ""), on(linux, "i32", "", `"denormal-fp-math-f32"="ieee,preserve-sign"`),
			on(linux, "i32", "", `"no-builtin-memset"`), on(linux, "i32", `"use-soft-float"="true"`, ""),
			on("aarch64", "i32", `"aarch64_new_za"`, `"aarch64_new_za"`), on("aarch64", "i32", "", `"aarch64_new_zt0" alwaysinline`),
			on("aarch64", "<vscale x 4 x i32>", streaming, ""), on("aarch64", "<vscale x 4 x i32>", `"aarch64_inout_za"`, ""),
			on("aarch64", "double", "", `"target-features"="-fp-armv8"`), on("aarch64", "i32", "", `"sign-return-address"="all"`),
			on(gpu, "i32", "", `"amdgpu-ieee"="false"`), on(gpu, "i32", `"amdgpu-dx10-clamp"="false"`, ""),
			on(gpu, "i32", `"target-features"="+dpp,+wavefrontsize64"`, `"target-features"="+dpp"`),
			on("riscv64", "double", `"target-features"="+d"`, ""), on("wasm32", "<4 x i32>", `"target-features"="+simd128"`, ""),
		},
	},
	{
		name: "inlining into a shader, whose convention sets the IEEE mode", passes: "inline", sign: `@caller\([^}]*@leaf\(`,
		source: `declare void @leaf()
			define void @callee() { call void @leaf()  ret void }
			define $2 void @caller() { call void @callee()  ret void }`,
		allowed:   []string{on(gpu, "amdgpu_kernel")},
		forbidden: []string{on(gpu, "amdgpu_ps")},
	},
	{
		name: "obligatory inlining under more features", passes: "always-inline", sign: `@caller\([^}]*@leaf\(`,
		source: `declare void @leaf($2)
			define void @callee() alwaysinline "target-cpu"="$3" "target-features"="$4" { call void @leaf($2 zeroinitializer)  ret void }
			define void @caller() "target-cpu"="$3" "target-features"="$4,$5" { call void @callee()  ret void }`,
		allowed: []string{
			on(linux, "<16 x float>", "x86-64", "+avx512f", "+avx512bw"), on(linux, "<8 x half>", "x86-64", "+sse2", "+avx512fp16"),
			on("i686", "double", "i686", "+sse2", "+avx2"), on("i686", "double", "i686", "+x87", "+cmov"), on(linux, "<8 x float>", "future", "+avx", "+avx2"),
			on("aarch64", "<vscale x 4 x i32>", "generic", "+sve", "+sve2"), on("armv7-unknown-linux-gnueabihf", "<4 x i32>", "generic", "+neon", "+crc"),
			on("powerpc64le", "<4 x i32>", "pwr8", "+vsx", "+htm"),
		},
		forbidden: []string{
			on(linux, "<16 x float>", "x86-64", "+avx2", "+avx512f"), on(linux, "<8 x i1>", "x86-64", "+avx2", "+avx512f"),
			on("i686", "<4 x float>", "i686", "+x87", "+sse2"), on(linux, "<8 x float>", "future", "+sse2", "-avx"),
			on("armv7-unknown-linux-gnueabihf", "<4 x i32>", "generic", "+vfp2", "+neon"), on("powerpc64", "<4 x i32>", "ppc64", "+htm", "+vsx"),
		},
	},
	{
		name: "obligatory inlining into a function that holds ZA", passes: "always-inline", sign: `@caller\([^}]*@leaf\(`,
		source: `declare void @leaf()  declare void @__arm_sme_state()  declare void @__arm_za_disable()
			define void @callee(ptr %p) alwaysinline $3 { call void @leaf()  $2  ret void }
			define void @caller(ptr %p) "aarch64_inout_za" { call void @callee(ptr %p)  ret void }`,
		allowed: []string{
			on("aarch64", "store <vscale x 4 x i32> zeroinitializer, ptr %p"), on("aarch64", `call void asm "nop", ""()`),
			on("aarch64", "call void @__arm_sme_state()"), on("aarch64", "call void @__arm_za_disable()", `"aarch64_inout_za"`),
		},
		forbidden: []string{
			on("aarch64", `call void asm "smstop za", "~{za}"()`), on("aarch64", "call void @__arm_za_disable()"),
			on("aarch64", "store <vscale x 4 x i32> zeroinitializer, ptr %p", streaming),
		},
	},
	{
		name: "inlining that widens the caller's vectors", passes: "inline", sign: `@caller\([^}]*@leaf\(`,
		source: `declare void @leaf()
			define void @callee() ` + wideZMM + ` { call void @leaf()  ret void }
			define void @caller($2) ` + narrowZMM + ` { call void @callee()  ret void }`,
		allowed: []string{on(linux, "<4 x i64>")}, forbidden: []string{on(linux, "<8 x i64>")},
	},
	{
		name: "promotion", passes: "argpromotion", sign: `%p\.val`,
		source: `define internal $5 void @callee(ptr %p, ptr noalias %q, i32 %a, i32 %b, i32 %c) $4 { %x = load $2, ptr %p  store $2 %x, ptr %q  ret void }
			define void @caller(ptr %p, ptr %q) $3 { call $5 void @callee(ptr %p, ptr %q, i32 0, i32 0, i32 0)  ret void }`,
		allowed: []string{on(linux, "double", avx, baseline), on(linux, "i64", noSSE, baseline), on("bpfel", "i64")},
		forbidden: []string{
			on(linux, "double", noSSE, baseline), on(linux, "double", noSSE, noSSE), on(linux, "<4 x i32>"), on("bpfel", "i128"),
			on(linux, "i64", "", "", "ghccc"), on("armv7-unknown-linux-gnueabihf", "float", `"use-soft-float"="true"`),
		},
	},
	{
		name: "a new convention", passes: "globalopt", sign: `fastcc`,
		source: `define internal double @callee(double %x) "target-cpu"="pentium4" { ret double %x }
			define double @caller(double %x) "target-cpu"="pentium4" $2 { %r = call double @callee(double %x)  ret double %r }`,
		allowed: []string{"i686"}, forbidden: []string{on("i686", `"target-features"="-sse2"`)},
	},
	{
		name: "fixed arguments", passes: "deadargelim", sign: `call double @callee`,
		source: `define internal double @callee(double %x, ...) { ret double %x }
			define double @caller(double %x) $2 { %r = call double (double, ...) @callee(double %x)  ret double %r }`,
		allowed:   []string{"armv7-unknown-linux-gnueabihf"},
		forbidden: []string{on("armv7-unknown-linux-gnueabihf", `"use-soft-float"="true"`)},
	},
	{
		name: "a library call", passes: "instcombine", sign: `call i32 @putchar`, source: printfSource,
		allowed: []string{linux, "i686-pc-windows-msvc", on(cortexM, "declare i32 @putchar(i32)")},
		forbidden: []string{
			cortexM, "wasm32-unknown-unknown", "bpfel", "x86_64-unknown-uefi", on(linux, "define i32 @putchar(i32) { ret i32 0 }"),
			on(linux, "declare extern_weak i32 @putchar(i32)"), on(linux, "declare i32 @putchar(i32) nobuiltin"),
		},
	},
	{
		name: "a widened int", passes: "instcombine", sign: `call [^@]*@putchar\(i32 signext[^$]*declare [^@]*@putchar\(i32 [^)]*signext`, source: printfSource,
		allowed: []string{
			"s390x-ibm-linux", "powerpc64le-unknown-linux", "riscv64-unknown-linux", "mips-unknown-linux", "loongarch64-unknown-linux", "sparcv9-sun-solaris",
		},
		forbidden: []string{linux, "aarch64-unknown-linux", "riscv32-unknown-linux"},
	},
	{
		name: "an argument in a register", passes: "instcombine", sign: `call i32 @putchar\(i32 inreg[^$]*declare [^@]*@putchar\(i32 inreg`, source: printfSource,
		allowed:   []string{on("i686-pc-linux", regparm)},
		forbidden: []string{"i686-pc-linux"},
	},
	{
		name: "a hook's arguments in registers", passes: "ee-instrument", sign: `@__cyg_profile_func_enter\(ptr inreg`,
		source:    `define void @f() "instrument-function-entry"="__cyg_profile_func_enter" { ret void }  $2`,
		allowed:   []string{on("i686-pc-linux", regparm)},
		forbidden: []string{"i686-pc-linux"},
	},
	{
		name: "a narrower maths function", passes: "instcombine", sign: `sqrtf|\.f32`,
		source: `declare $3 double @$2(double)
			define float @f(float %x) $4 { %w = fpext float %x to double  %r = call $3 double @$2(double %w)  %n = fptrunc double %r to float  ret float %n }`,
		allowed: []string{on(linux, "sqrt"), on("x86_64-pc-windows-msvc", "sqrt"), on(linux, "llvm.floor.f64"), on("aarch64", "llvm.floor.f64")},
		forbidden: []string{
			on("i686-pc-windows-msvc", "sqrt"), on("armv7-unknown-linux-gnueabi", "sqrt", "arm_aapcs_vfpcc"),
			on(linux, "llvm.floor.f64", "", `"no-builtins"`), on(cortexM, "llvm.sqrt.f64"),
		},
	},
	{
		name: "ldexp for a power of two", passes: "instcombine", sign: `@ldexp`,
		source:    `define $2 @f(i16 %n) { %x = sitofp i16 %n to $2  %r = call $2 @llvm.exp2($2 %x)  ret $2 %r }`,
		allowed:   []string{on(linux, "float"), on("x86_64-pc-windows-msvc", "double")},
		forbidden: []string{on("x86_64-pc-windows-msvc", "float"), on("aarch64-pc-windows-msvc", "float")},
	},
	{
		name: "a maths intrinsic", passes: "instcombine", sign: `llvm\.floor`,
		source: `declare fp128 @floorl(fp128)
			define fp128 @f(fp128 %x) { %r = call fp128 @floorl(fp128 %x)  ret fp128 %r }`,
		allowed: []string{"aarch64-unknown-linux"}, forbidden: []string{linux},
	},
	{
		name: "a fill", passes: "loop(loop-idiom)", sign: `llvm\.memset`, source: fillSource,
		allowed:   []string{linux, cortexM},
		forbidden: []string{on(linux, "addrspace(256)"), "bpfel", gpu, on(linux, "", "define void @memset() { ret void }")},
	},
	{
		name: "merged stores", passes: "memcpyopt", sign: `llvm\.memset`,
		source: `define void @f(ptr $2 %p) {
			%b = getelementptr i8, ptr $2 %p, i64 8  %c = getelementptr i8, ptr $2 %p, i64 16  %d = getelementptr i8, ptr $2 %p, i64 24
			store i64 0, ptr $2 %p  store i64 0, ptr $2 %b  store i64 0, ptr $2 %c  store i64 0, ptr $2 %d  ret void }`,
		allowed: []string{linux}, forbidden: []string{on(linux, "addrspace(257)"), "bpfel"},
	},
	{
		name: "a copy of an aggregate", passes: "memcpyopt", sign: `llvm\.mem`,
		source:  `define void @f(ptr %p, ptr $2 %q) { %x = load [64 x i32], ptr $2 %q  store [64 x i32] %x, ptr %p  ret void }`,
		allowed: []string{"avr"}, forbidden: []string{on("avr", "addrspace(1)")},
	},
	{
		name: "memmove as memcpy", passes: "instcombine,memcpyopt", sign: `llvm\.memcpy`,
		source: `@text = constant [3 x i8] c"abc"
			define void @$2(ptr %p, i64 %n) { call void @llvm.memmove.p0.p0.i64(ptr %p, ptr @text, i64 %n, i1 0)  ret void }`,
		allowed: []string{on(linux, "f")}, forbidden: []string{on(linux, "memcpy"), on("bpfel", "f")},
	},
	{
		name: "a table", passes: "simplifycfg<switch-to-lookup>", sign: `switch\.table`,
		source: `@a = $2 $3 global i32 0  @b = $2 $3 global i32 0  @c = $2 $3 global i32 0
			define ptr $3 @f(i32 %k) $4 {
			entry: switch i32 %k, label %join [i32 0, label %one  i32 1, label %two  i32 2, label %three]
			one: br label %join
			two: br label %join
			three: br label %join
			join: %r = phi ptr $3 [null, %entry], [@a, %one], [@b, %two], [@c, %three]
			ret ptr $3 %r }`,
		allowed: []string{linux, on(gpu, "", "addrspace(1)"), "armv7-unknown-linux-gnueabi"},
		forbidden: []string{
			on(linux, "thread_local"), on(linux, "", "", `"no-jump-tables"="true"`), on(gpu, "", "addrspace(3)"), on("nvptx64", "", "addrspace(3)"),
			on(gpu, "", "addrspace(7)"), "bpfel", "avr", cortexM,
		},
	},
	{
		name: "a CRC table", passes: "loop(loop-idiom)", sign: `crc\.table`,
		source: `define i16 @f(i16 %start) {
			entry: br label %loop
			loop: %i = phi i8 [0, %entry], [%next, %loop]
			%c = phi i16 [%start, %entry], [%d, %loop]
			%bit = and i16 %c, 1  %odd = icmp ne i16 %bit, 0  %half = lshr i16 %c, 1  %fed = xor i16 %half, 40961
			%d = select i1 %odd, i16 %fed, i16 %half
			%next = add i8 %i, 1  %more = icmp ne i8 %next, 8
			br i1 %more, label %loop, label %done
			done: ret i16 %d }`,
		allowed: []string{linux}, forbidden: []string{"bpfel", "avr"},
	},
	{
		name: "an initial value", passes: "globalopt", sign: `global i32 7|ret i32 7`,
		source: `@v = internal addrspace($2) global i32 undef
			define void @set() { store i32 7, ptr addrspace($2) @v  ret void }
			define i32 @get() { %x = load i32, ptr addrspace($2) @v  ret i32 %x }`,
		allowed: []string{on(gpu, "1")}, forbidden: []string{on(gpu, "3")},
	},
	{
		name: "a quotient", passes: "loop(indvars)", sign: `udiv i64 [^,]*, %`,
		source: `define i64 @f(i64 %a, i64 range(i64 1, 1000) %b, ptr %p) { $2
			br label %loop
			loop: %n = phi i64 [0, %0], [%m, %loop]
			%i = phi i64 [0, %0], [%j, %loop]
			%m = add i64 %n, 1  %j = add nuw i64 %i, %b  %more = icmp ult i64 %j, %a
			br i1 %more, label %loop, label %done
			done: ret i64 %m }`,
		allowed: []string{linux, "wasm32"}, forbidden: []string{cortexM, "i686", "riscv64"},
	},
	{
		name: "a modular power", passes: "loop(indvars)", sign: `\.power`,
		source: `define i64 @f(i64 %n) {
			entry: br label %loop
			loop: %i = phi i64 [0, %entry], [%j, %loop]
			%x = phi i64 [1, %entry], [%y, %loop]
			%product = mul i64 %x, 3  %y = urem i64 %product, $2
			%j = add i64 %i, 1  %more = icmp ult i64 %j, %n
			br i1 %more, label %loop, label %done
			done: ret i64 %y }`,
		allowed: []string{on(linux, "4294967291"), on(linux, "1000003")}, forbidden: []string{on(linux, "2305843009213693951"), on("i686", "4294967291")},
	},
	{
		name: "a product for a remainder", passes: "div-rem-pairs", sign: `mul`,
		source:  `define i64 @f(i64 %x, i64 %y) { %q = udiv i64 %x, %y  %r = urem i64 %x, %y  %s = add i64 %q, %r  ret i64 %s }`,
		allowed: []string{"aarch64"}, forbidden: []string{cortexM},
	},
	{
		name: "a narrower division", passes: "correlated-propagation,instcombine,aggressive-instcombine", sign: `urem i(8|16)`,
		source:  `define i8 @f(i32 %x) { %low = and i32 %x, 255  %r = urem i32 %low, 7  %n = trunc i32 %r to i8  ret i8 %n }`,
		allowed: []string{linux}, forbidden: []string{"avr"},
	},
	{
		name: "a product for shifts", passes: "instcombine", sign: `mul i32 %x`,
		source:  `define i32 @f(i32 %x, i32 %y, ptr %p) { $2  %a = shl i32 %x, 9  %b = add i32 %a, %x  ret i32 %b }`,
		allowed: []string{linux, on("riscv32", "%m = mul i32 %y, %y  store i32 %m, ptr %p")}, forbidden: []string{"riscv32", "msp430"},
	},
	{
		name: "a product in integers", passes: "float2int", sign: ` mul i64`,
		source:  `define i64 @f(i32 %x) { %a = uitofp i32 %x to double  %b = fmul double %a, 1000.0  %c = fptoui double %b to i64  ret i64 %c }`,
		allowed: []string{linux}, forbidden: []string{cortexM},
	},
	{
		name: "a test for overflow", passes: "instcombine", sign: `with\.overflow`,
		source:  `define i1 @f(i64 %x, i64 %y) { %most = udiv i64 -1, %y  %r = icmp ugt i64 %x, %most  ret i1 %r }`,
		allowed: []string{linux}, forbidden: []string{"bpfel", "wasm32"},
	},
	{
		name: "a wider product", passes: "loop(indvars)", sign: `mul [a-z ]*i64`,
		source: `target datalayout = "n32:64"
			define void @f(ptr %p, i32 %n, i32 %k) $2 {
			entry: br label %loop
			loop: %i = phi i32 [0, %entry], [%j, %loop]
			%x = mul nsw i32 %i, %k  %wide = sext i32 %x to i64  %index = sext i32 %i to i64
			%at = getelementptr i64, ptr %p, i64 %index  store i64 %wide, ptr %at
			%j = add nsw i32 %i, 1  %more = icmp slt i32 %j, %n
			br i1 %more, label %loop, label %done
			done: ret void }`,
		allowed: []string{on("riscv64", `"target-features"="+m"`)}, forbidden: []string{"riscv64"},
	},
	{
		name: "ffs as a count of zeros", passes: "instcombine", sign: `llvm\.cttz`,
		source: `declare i32 @ffs(i32)
			define i32 @f(i32 %x) $2 { %r = call i32 @ffs(i32 %x)  ret i32 %r }`,
		allowed: []string{linux, on("riscv32-unknown-linux", `"target-features"="+zbb"`)}, forbidden: []string{"riscv32-unknown-linux"},
	},
	{
		name: "a table as a count of zeros", passes: "aggressive-instcombine", sign: `llvm\.cttz`,
		source: `@places = constant [32 x i8] c"\00\01\1C\02\1D\0E\18\03\1E\16\14\0F\19\11\04\08\1F\1B\0D\17\15\13\10\07\1A\0C\12\06\0B\05\0A\09"
			define i8 @f(i32 %x) $2 { %minus = sub i32 0, %x  %lowest = and i32 %minus, %x  %hash = mul i32 %lowest, 125613361  %top = lshr i32 %hash, 27
			%index = zext i32 %top to i64  %at = getelementptr inbounds i8, ptr @places, i64 %index  %r = load i8, ptr %at  ret i8 %r }`,
		allowed:   []string{linux, "mipsel"},
		forbidden: []string{"riscv64", "bpfel", on("mipsel", `"mips16"`), on("mipsel", `"target-features"="+mips16"`)},
	},
	{
		name: "a remainder of trips", passes: "loop-unroll", sign: `urem`,
		source: `define void @f(ptr %p, i32 %n) {
			entry: br label %loop
			loop: %i = phi i32 [0, %entry], [%j, %loop]
			store volatile i32 %i, ptr %p
			%j = add nuw i32 %i, 1  %more = icmp ne i32 %j, %n
			br i1 %more, label %loop, label %done, !llvm.loop !0
			done: ret void }
			!0 = distinct !{!0, !1}  !1 = !{!"llvm.loop.unroll.count", i32 $2}`,
		allowed: []string{on(linux, "3")}, forbidden: []string{on(cortexM, "3")},
	},
	{
		name: "an integer counter for a floating-point one", passes: "loop(indvars)", sign: `phi i32`,
		source: `define void @f(ptr %p) {
			entry: br label %loop
			loop: %x = phi double [0.0, %entry], [%y, %loop]
			store volatile double $2, ptr %p
			%y = fadd double %x, 1.0  %more = fcmp olt double %y, 1000.0
			br i1 %more, label %loop, label %done
			done: ret void }`,
		allowed: []string{on(linux, "%x"), on(cortexM, "0.0")}, forbidden: []string{on(cortexM, "%x")},
	},
	{
		name: "a floating-point counter", passes: "loop(loop-reduce)", sign: `fadd`,
		source: `define void @f(ptr %p) {
			entry: br label %loop
			loop: %i = phi i32 [0, %entry], [%j, %loop]
			%x = sitofp i32 %i to double  store volatile double %x, ptr %p
			%j = add nsw i32 %i, 1  %more = icmp slt i32 %j, 1000
			br i1 %more, label %loop, label %done
			done: ret void }`,
		allowed: []string{linux}, forbidden: []string{cortexM},
	},
}

func (g guard) check(t *testing.T, setting string, want bool) {
	fields := append(strings.Split(setting, "|"), "", "", "", "")
	source := fmt.Sprintf("target triple = %q\n%s", fields[0], g.source)
	for i, field := range fields {
		source = strings.ReplaceAll(source, fmt.Sprint("$", i+1), field)
	}
	output := asm.ModuleText(passtest.Case{Source: source, Passes: g.passes}.Optimise(t).Module)
	if got := regexp.MustCompile(g.sign).MatchString(output); got != want {
		t.Errorf("for %s, done is %v:\n%s", setting, got, output)
	}
}

func TestGuards(t *testing.T) {
	for _, g := range guards {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			for _, setting := range g.allowed {
				g.check(t, setting, true)
			}
			for _, setting := range g.forbidden {
				g.check(t, setting, false)
			}
		})
	}
}
