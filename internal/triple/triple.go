// Package triple reads target triples, such as x86_64-pc-linux-gnu: architecture, vendor, system and environment.
//
// It says what a triple names and nothing more. What follows from that for a pass is answered by package target.
package triple

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/parallel"
)

// An Arch is a family of instruction sets, of any word size and byte order.
type Arch uint8

// The families.
const (
	Unknown Arch = iota
	AArch64
	AMDGCN
	ARC
	ARM
	AVR
	BPF
	CSKY
	DXIL
	Hexagon
	Lanai
	LoongArch
	M68k
	MIPS
	MSP430
	NVPTX
	PowerPC
	R600
	RISCV
	SPARC
	SPIR
	SPIRV
	SystemZ
	VE
	Wasm
	X86
	XCore
	Xtensa
)

// A Format is a kind of object file.
type Format uint8

// The formats.
const (
	ELF Format = iota // and any other that mangles names as it does
	MachO
	COFF
	XCOFF
	GOFF
)

// A Triple is a triple taken apart. It is read-only.
type Triple struct {
	Arch      Arch
	Bits      int // of an integer register; 64 if the architecture is unknown
	BigEndian bool
	Format    Format

	Machine, Vendor string // the first two components, as written
	OS, OSVersion   string
	Env             string // with the object format, if one is named
}

type machine struct {
	names     string // separated by spaces; a final * stands for any version
	arch      Arch
	bits      int
	bigEndian bool
}

// machines is searched in order.
var machines = []machine{
	{"x86_64 x86_64h amd64", X86, 64, false},
	{"i386 i486 i586 i686 i786 i886 i986", X86, 32, false},
	{"aarch64_be", AArch64, 64, true},
	{"aarch64* arm64*", AArch64, 64, false},
	{"armeb* thumbeb* xscaleeb", ARM, 32, true},
	{"arm* thumb* xscale", ARM, 32, false},
	{"amdgcn", AMDGCN, 32, false},
	{"r600", R600, 32, false},
	{"arc", ARC, 32, false},
	{"avr", AVR, 8, false},
	{"bpf bpfel bpf_le", BPF, 64, false},
	{"bpfeb bpf_be", BPF, 64, true},
	{"csky", CSKY, 32, false},
	{"dxil*", DXIL, 32, false},
	{"hexagon", Hexagon, 32, false},
	{"lanai", Lanai, 32, true},
	{"loongarch32", LoongArch, 32, false},
	{"loongarch64", LoongArch, 64, false},
	{"m68k", M68k, 32, true},
	{"mips mipseb mipsallegrex mipsisa32r6 mipsr6", MIPS, 32, true},
	{"mipsel mipsallegrexel mipsisa32r6el mipsr6el", MIPS, 32, false},
	{"mips64 mips64eb mipsn32 mipsisa64r6 mips64r6 mipsn32r6", MIPS, 64, true},
	{"mips64el mipsn32el mipsisa64r6el mips64r6el mipsn32r6el", MIPS, 64, false},
	{"msp430", MSP430, 16, false},
	{"nvptx", NVPTX, 32, false},
	{"nvptx64", NVPTX, 64, false},
	{"powerpc powerpcspe ppc ppc32", PowerPC, 32, true},
	{"powerpcle ppcle ppc32le", PowerPC, 32, false},
	{"powerpc64 ppc64 ppu", PowerPC, 64, true},
	{"powerpc64le ppc64le", PowerPC, 64, false},
	{"riscv32", RISCV, 32, false},
	{"riscv64", RISCV, 64, false},
	{"riscv32be", RISCV, 32, true},
	{"riscv64be", RISCV, 64, true},
	{"sparc", SPARC, 32, true},
	{"sparcel", SPARC, 32, false},
	{"sparcv9 sparc64", SPARC, 64, true},
	{"spir", SPIR, 32, false},
	{"spir64", SPIR, 64, false},
	{"spirv32*", SPIRV, 32, false},
	{"spirv*", SPIRV, 64, false},
	{"s390x systemz", SystemZ, 64, true},
	{"ve", VE, 64, false},
	{"wasm32", Wasm, 32, false},
	{"wasm64", Wasm, 64, false},
	{"xcore", XCore, 32, false},
	{"xtensa", Xtensa, 32, false},
}

func (m machine) matches(name string) bool {
	for pattern := range strings.FieldsSeq(m.names) {
		if stem, open := strings.CutSuffix(pattern, "*"); name == stem || open && strings.HasPrefix(name, stem) {
			return true
		}
	}
	return false
}

// The words with which a component may start; a version may follow.
const (
	appleSystems = "darwin macosx macos ios tvos watchos bridgeos driverkit xros visionos"
	systems      = appleSystems + " aix amdhsa amdpal cheriotrtos cuda dragonfly elfiamcu emscripten freebsd fuchsia haiku hermit hurd " +
		"kfreebsd linux liteos lv2 managarm mesa3d netbsd none nvcl openbsd ps4 ps5 rtems serenity shadermodel solaris uefi " +
		"vulkan wasi win32 windows zos"
	environments = "android coff cygnus eabi elf gnu goff itanium llvm macabi macho msvc musl ohos simulator xcoff"
)

// leadingWord returns the first of some words with which a component starts, or "".
func leadingWord(component, words string) string {
	for word := range strings.FieldsSeq(words) {
		if strings.HasPrefix(component, word) {
			return word
		}
	}
	return ""
}

// Normalize puts each component where LLVM's tools expect it: x86_64-linux-gnu becomes x86_64-unknown-linux-gnu.
func Normalize(text string) string {
	const vendor, system = 1, 2
	parts := strings.Split(text, "-")
	for i := vendor; i < len(parts); i++ {
		if strings.HasPrefix(parts[i], "mingw") {
			parts = append(parts[:i], "windows", "gnu")
		} else if strings.HasPrefix(parts[i], "cygwin") || parts[i] == "msys" {
			parts = append(parts[:i], "windows", "cygnus")
		}
	}
	isSystem := func(i int) bool { return i < len(parts) && leadingWord(parts[i], systems) != "" }
	isEnvironment := func(i int) bool { return i < len(parts) && !isSystem(i) && leadingWord(parts[i], environments) != "" }
	if isSystem(vendor) && !isSystem(system) || isEnvironment(vendor) {
		parts = slices.Insert(parts, vendor, "unknown")
	}
	if isEnvironment(system) {
		parts = slices.Insert(parts, system, "unknown")
	}
	return strings.Join(parts, "-")
}

// ByPosition reads a triple as a back end reads a module's: a component that is out of its place means nothing.
func ByPosition(text string) *Triple {
	parts := append(strings.SplitN(text, "-", 4), "", "", "")
	t := &Triple{Bits: 64, Machine: parts[0], Vendor: parts[1], OS: leadingWord(parts[2], systems), Env: parts[3]}
	if i := slices.IndexFunc(machines, func(m machine) bool { return m.matches(t.Machine) }); i >= 0 {
		t.Arch, t.Bits, t.BigEndian = machines[i].arch, machines[i].bits, machines[i].bigEndian
	}
	if t.Arch == ARM && strings.HasSuffix(t.Machine, "eb") {
		t.BigEndian = true
	}
	if t.OS != "" {
		t.OSVersion = parts[2][len(t.OS):]
	}
	if t.OS == "win32" {
		t.OS = "windows"
	}
	t.Format = t.objectFormat()
	return t
}

func (t *Triple) objectFormat() Format {
	switch {
	case strings.HasSuffix(t.Env, "xcoff"):
		return XCOFF
	case strings.HasSuffix(t.Env, "coff"):
		return COFF
	case strings.HasSuffix(t.Env, "goff"):
		return GOFF
	case strings.HasSuffix(t.Env, "macho"):
		return MachO
	case strings.HasSuffix(t.Env, "elf"):
		return ELF
	case t.Arch == PowerPC && t.OS == "aix" && t.BigEndian:
		return XCOFF
	case t.Arch == SystemZ && t.OS == "zos":
		return GOFF
	}
	mainstream := t.Arch == X86 || (t.Arch == ARM || t.Arch == AArch64) && !t.BigEndian
	switch {
	case t.IsApple() && (mainstream || t.Arch == PowerPC && t.BigEndian):
		return MachO
	case mainstream && (t.OS == "windows" || t.OS == "uefi"):
		return COFF
	}
	return ELF
}

var known parallel.Memo[string, *Triple]

// Of reads a triple for what its writer meant, wherever the components stand.
func Of(text string) *Triple {
	return known.Get(text, func() *Triple { return ByPosition(Normalize(text)) })
}

// IsApple reports whether the system is Darwin, by any of its names.
func (t *Triple) IsApple() bool { return leadingWord(t.OS, appleSystems) != "" }

// IsMSVC reports whether the C library is Microsoft's.
func (t *Triple) IsMSVC() bool {
	return t.OS == "windows" && !t.HasEnv("gnu") && !t.HasEnv("cygnus") && !t.HasEnv("itanium")
}

// HasEnv reports whether the environment starts with a word, such as "musl".
func (t *Triple) HasEnv(word string) bool { return strings.HasPrefix(t.Env, word) }

// IsGPU reports whether the code is for a graphics processor, or for a driver to translate for one.
func (t *Triple) IsGPU() bool {
	switch t.Arch {
	case AMDGCN, R600, NVPTX, SPIR, SPIRV, DXIL:
		return true
	}
	return false
}

// IsMicrocontroller reports whether an ARM triple names the M profile.
func (t *Triple) IsMicrocontroller() bool {
	_, version, _ := strings.Cut(t.Machine, "v")
	return t.Arch == ARM && strings.Contains(version, "m")
}
