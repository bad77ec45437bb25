package target

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// Pieces that several layouts share.
const (
	mixedPointers = "-p270:32:32-p271:32:32-p272:64:64" // Microsoft's __ptr32 and __ptr64
	gpuVectors    = "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
	plain32       = "-p:32:32-i64:64-n32-S128"
	plain64       = "-p:64:64-i64:64-i128:128-n32:64-S128"
)

// LayoutFor returns the data layout that the back end uses for a module with this triple, or "" if there is no such back end.
func LayoutFor(text string) string {
	t := triple.ByPosition(text)
	rest := layoutOf(t)
	return when(rest != "", pick(t.BigEndian, "E", "e")+rest)
}

// NoLayout says that a triple is not enough.
func NoLayout(text string) string {
	return fmt.Sprintf("the triple %q names no architecture whose data layout is known", text)
}

// LayoutWarning says that a module names an unknown architecture and has no data layout, so that its sizes are guesses; or returns "".
func LayoutWarning(m *ir.Module) string {
	on := triple.Of(m.Triple)
	return when(m.Layout.Text == "" && on.Arch == triple.Unknown && on.Machine != "" && on.Machine != "unknown", NoLayout(m.Triple))
}

// PaddingVaries reports whether a type's size or offsets under LLVM's default layout differ from those on the usual targets.
// The default aligns wide integers to 4 bytes, and nearly every target to their size.
func PaddingVaries(t *ir.Type) bool {
	if !t.HasFixedSize() {
		return false
	}
	_, same := naturalAlign(t)
	return !same
}

// naturalAlign returns a type's alignment if integers were aligned to their size, and whether that leaves its bytes where they are.
func naturalAlign(t *ir.Type) (align int64, same bool) {
	const widest = 16
	switch t.Kind {
	case ir.IntKind:
		return max(t.Align(), min(t.Size()&-t.Size(), widest)), true
	case ir.ArrayKind:
		return naturalAlign(t.Elem)
	case ir.StructKind:
		align, same = 1, true
		for i, field := range t.Fields {
			fieldAlign, fieldSame := naturalAlign(field)
			if same = same && fieldSame; !t.Packed {
				align, same = max(align, fieldAlign), same && t.Offset(i)%fieldAlign == 0
			}
		}
		return align, same && t.Size()%align == 0
	}
	return t.Align(), true
}

// layoutOf returns what follows the byte order.
func layoutOf(t *triple.Triple) string {
	wide := t.Bits == 64
	switch t.Arch {
	case triple.X86:
		return x86Layout(t)
	case triple.AArch64:
		return aarch64Layout(t)
	case triple.ARM:
		return armLayout(t)
	case triple.PowerPC:
		return powerPCLayout(t)
	case triple.MIPS:
		return mipsLayout(t)
	case triple.SPIR, triple.SPIRV:
		return spirvLayout(t)
	case triple.RISCV:
		return pick(t.Format == triple.MachO, "-m:o", "-m:e") + pick(wide, plain64, plain32)
	case triple.LoongArch, triple.BPF:
		return "-m:e" + pick(wide, plain64, plain32)
	case triple.SystemZ:
		return mangling(t) + when(t.OS == "zos", "-p1:32:32") + "-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64"
	case triple.Wasm:
		return "-m:e" + pick(wide, "-p:64:64", "-p:32:32") + "-p10:8:8-p20:8:8-i64:64-i128:128" +
			when(t.OS == "emscripten", "-f128:64") + "-n32:64-S128-ni:1:10:20"
	case triple.SPARC:
		return "-m:e" + pick(wide, "-i64:64-i128:128-n32:64-S128", "-p:32:32-i64:64-i128:128-f128:64-n32-S64")
	case triple.NVPTX:
		return pick(wide, "-p6:32:32", "-p:32:32-p6:32:32-p7:32:32") + "-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
	}
	return fixedLayouts[t.Arch]
}

// fixedLayouts holds those that depend on nothing but the architecture.
var fixedLayouts = [...]string{
	triple.AMDGCN: "-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32" +
		gpuVectors + "-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
	triple.R600: "-m:e-p:32:32" + gpuVectors + "-v2048:2048-n32:64-S32-A5-G1",
	triple.ARC:  "-m:e-p:32:32-i1:8:32-i8:8:32-i16:16:32-i32:32:32-f32:32:32-i64:32-f64:32-a:0:32-n32",
	triple.AVR:  "-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8",
	triple.CSKY: "-m:e-S32-p:32:32-i32:32:32-i64:32:32-f32:32:32-f64:32:32-v64:32:32-v128:32:32-a:0:32-Fi32-n32",
	triple.DXIL: "-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64",
	triple.Hexagon: "-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-" +
		"v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048",
	triple.Lanai:  "-m:e-p:32:32-i64:64-a:0:32-n32-S64",
	triple.M68k:   "-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16",
	triple.MSP430: "-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16",
	triple.VE: "-m:e-i64:64-n32:64-S128-v64:64:64-v128:64:64-v256:64:64-v512:64:64-v1024:64:64-v2048:64:64-" +
		"v4096:64:64-v8192:64:64-v16384:64:64",
	triple.XCore:  "-m:e-p:32:32-i1:8:32-i8:8:32-i16:16:32-i64:32-f64:32-a:0:32-n32",
	triple.Xtensa: "-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32",
}

func pick[T any](condition bool, then, otherwise T) T {
	if condition {
		return then
	}
	return otherwise
}

func when(condition bool, piece string) string { return pick(condition, piece, "") }

// mangling says how the object format decorates names.
func mangling(t *triple.Triple) string {
	switch {
	case t.Format == triple.MachO:
		return "-m:o"
	case t.Format == triple.GOFF:
		return "-m:l"
	case t.Format == triple.XCOFF:
		return "-m:a"
	case t.Format == triple.COFF && (t.OS == "windows" || t.OS == "uefi"):
		return pick(t.Arch == triple.X86 && t.Bits == 32, "-m:x", "-m:w")
	}
	return "-m:e"
}

func x86Layout(t *triple.Triple) string {
	start := mangling(t) + when(t.Bits == 32 || t.HasEnv("gnux32") || t.HasEnv("muslx32"), "-p:32:32") + mixedPointers
	longDouble := pick(t.IsApple() || t.IsMSVC(), "-f80:128", "-f80:32")
	switch {
	case t.Bits == 64:
		return start + "-i64:64-i128:128-f80:128-n8:16:32:64-S128"
	case t.OS == "windows":
		return start + "-i64:64-i128:128" + longDouble + "-n8:16:32-a:0:32-S32"
	case t.OS == "elfiamcu":
		return start + "-i64:32-f64:32-f128:32-n8:16:32-a:0:32-S32"
	}
	return start + "-i128:128-f64:32:64" + longDouble + "-n8:16:32-S128"
}

func aarch64Layout(t *triple.Triple) string {
	const end = "-i64:64-i128:128-n32:64-S128-Fn32"
	switch t.Format {
	case triple.MachO:
		return "-m:o" + when(strings.HasSuffix(t.Machine, "_32"), "-p:32:32") + mixedPointers + end
	case triple.COFF:
		return "-m:w" + mixedPointers + "-p:64:64-i32:32" + end
	}
	return "-m:e" + when(t.HasEnv("gnu_ilp32"), "-p:32:32") + mixedPointers + "-i8:8:32-i16:16:32" + end
}

// armLayout chooses among the three procedure call standards: AAPCS, its form for watches, and the older APCS.
func armLayout(t *triple.Triple) string {
	const aapcs, watch, apcs = "-i64:64-v128:64:128-a:0:32-n32-S64", "-i64:64-a:0:32-n32-S128", "-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
	start := mangling(t) + "-p:32:32-Fi8"
	if t.Format != triple.MachO {
		namesEABI := strings.Contains(t.Env, "eabi") || t.HasEnv("android") || t.HasEnv("ohos")
		return start + pick(t.OS == "netbsd" && !namesEABI, apcs, aapcs)
	}
	switch {
	case t.Env == "eabi" || t.OS == "" || t.OS == "none" || t.IsMicrocontroller():
		return start + aapcs
	case strings.HasSuffix(t.Machine, "v7k"):
		return start + watch
	}
	return start + apcs
}

func powerPCLayout(t *triple.Triple) string {
	wide, aix := t.Bits == 64, t.OS == "aix"
	// A function pointer is the address of a descriptor under AIX and the first 64-bit ELF ABI, and otherwise of the code.
	functions := "-Fn32"
	if wide && t.BigEndian && !usesELFv2(t) {
		functions = "-Fi64"
	} else if aix {
		functions = pick(wide, "-Fi64", "-Fi32")
	}
	return mangling(t) + when(!wide || t.OS == "lv2", "-p:32:32") + functions + pick(wide, "-i64:64-i128:128-n32:64", "-i64:64-n32") +
		when(aix, "-f64:32:64") + when(wide && (aix || t.OS == "linux"), "-S128-v256:256:256-v512:512:512")
}

func usesELFv2(t *triple.Triple) bool {
	const firstFreeBSD = 13
	major, _, _ := strings.Cut(t.OSVersion, ".")
	version, err := strconv.Atoi(major)
	isRecent := err != nil || version >= firstFreeBSD // no version means the latest
	return t.OS == "freebsd" && isRecent || t.OS == "openbsd" || t.OS == "liteos" || t.HasEnv("musl") || t.HasEnv("ohos")
}

func mipsLayout(t *triple.Triple) string {
	const small = "-i8:8:32-i16:16:32-i64:64"
	if t.Bits == 32 {
		return "-m:m-p:32:32" + small + "-n32-S64"
	}
	n32 := strings.Contains(t.Env, "abin32") || strings.HasPrefix(t.Machine, "mipsn32") && t.Vendor == ""
	return "-m:e" + when(n32, "-p:32:32") + small + "-i128:128-n32:64-S128"
}

func spirvLayout(t *triple.Triple) string {
	const registers = "-n8:16:32:64"
	physical := strings.HasPrefix(t.Machine, "spirv32") || strings.HasPrefix(t.Machine, "spirv64") || t.Arch == triple.SPIR
	switch {
	case !physical:
		return gpuVectors + registers + "-G10"
	case t.Bits == 32:
		return "-p:32:32" + gpuVectors + registers + "-G1"
	case t.Vendor == "amd" && t.OS == "amdhsa":
		return gpuVectors + "-n32:64-S32-G1-P4-A0"
	}
	return gpuVectors + registers + "-G1" + when(t.Vendor == "intel", "-P9-A0")
}
