package random_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/target"
)

var compiled = flag.Int("compiled", 6, "how many random functions to compile for each target")

// A backEnd is a target, and the words that a function must not have if llc is to compile it even unoptimised.
type backEnd struct{ triple, cpu, features, lacks string }

var backEnds = [...]backEnd{
	{triple: "x86_64-pc-linux-gnu", features: "+avx2"},
	{triple: "x86_64-unknown-none"},
	{triple: "i686-linux-gnu"},
	{triple: "x86_64-pc-windows-msvc", lacks: "landingpad"},
	{triple: "i686-pc-windows-msvc", lacks: "landingpad"},
	{triple: "armv7-unknown-linux-gnueabihf"},
	{triple: "thumbv6m-unknown-none-eabi"},
	{triple: "thumbv7m-unknown-none-eabi"},
	{triple: "aarch64-linux-gnu"},
	{triple: "riscv32-unknown-elf"},
	{triple: "riscv64-linux-gnu", features: "+m,+a,+f,+d"},
	{triple: "wasm32-unknown-unknown"},
	{triple: "mips-linux-gnu"},
	{triple: "mips64el-unknown-linux-gnuabi64"},
	{triple: "powerpc-linux-gnu"},
	{triple: "powerpc64le-linux-gnu"},
	{triple: "s390x-linux-gnu"},
	{triple: "loongarch64-linux-gnu", features: "+d"},
	{triple: "sparc-linux-gnu"},
	{triple: "hexagon"},
	{triple: "avr", cpu: "atmega328p", lacks: "landingpad"},
	{triple: "msp430", lacks: "landingpad atomic cmpxchg fence"},
	{triple: "bpfel", cpu: "v4", lacks: "malloc landingpad double float byval atomic cmpxchg fence mul.with.overflow"},
	{triple: "amdgcn-amd-amdhsa", cpu: "gfx900", lacks: "landingpad byval"},
	{triple: "nvptx64-nvidia-cuda", cpu: "sm_80", features: "+ptx70", lacks: "landingpad singlethread"},
}

var (
	globalName = regexp.MustCompile(`@[\w.]+`)
	nodeNumber = regexp.MustCompile(`!\d+`)
	allocation = regexp.MustCompile(`(?m)^  %(\w+) = (alloca .*?)(, !dbg .*)?$`)
	// caseOfName finds the seed in the name of a global.
	caseOfName = regexp.MustCompile(`_of(\d+)`)
)

// isCommon reports whether a global is the same in every case.
func isCommon(name string) bool {
	return strings.HasPrefix(name, "@llvm.") || strings.HasPrefix(name, "@__gxx")
}

// source returns many functions in one module, which spares starting llc for each. The names of their globals end in their seeds.
func (b backEnd) source(firstSeed uint64) string {
	const nodesPerCase = 10_000
	integers := 3
	if strings.HasPrefix(b.triple, "bpf") {
		integers = 2 // with the arrays, all the five arguments that there can be
	}
	var module strings.Builder
	var personality, flags string // which a module may have only once
	for seed, n := firstSeed, 0; n < *compiled; seed++ {
		text := random.Generate(seed, integers)
		if slices.ContainsFunc(strings.Fields(b.lacks), func(word string) bool { return strings.Contains(text, word) }) {
			continue
		}
		n++
		text = globalName.ReplaceAllStringFunc(text, func(name string) string {
			if isCommon(name) {
				return name
			}
			return fmt.Sprint(strings.ReplaceAll(name, ".", "_"), "_of", seed)
		})
		text = nodeNumber.ReplaceAllStringFunc(text, func(node string) string {
			number, _ := strconv.Atoi(node[1:]) // it is all digits
			return fmt.Sprint("!", n*nodesPerCase+number)
		})
		for line := range strings.Lines(text) {
			switch {
			case strings.HasPrefix(line, "declare i32 @__gxx"):
				personality = line
			case strings.HasPrefix(line, "!llvm.module.flags"):
				flags = line
			default:
				module.WriteString(line)
			}
		}
	}
	return module.String() + personality + flags
}

func runPasses(t *testing.T, m *ir.Module, text string) {
	t.Helper()
	passes, err := pipeline.Parse(text, m.Triple)
	if err == nil {
		_, err = passes.Run(t.Context(), m, pass.Options{Workers: 1})
	}
	if err != nil {
		t.Fatal(err)
	}
}

// module returns the functions as a front end for the target would give them, but with their variables in registers.
func (b backEnd) module(t *testing.T, firstSeed uint64) *ir.Module {
	t.Helper()
	text := b.source(firstSeed)
	if strings.HasPrefix(b.triple, "amdgcn") { // its stack is an address space of its own
		m := parse(t, text)
		runPasses(t, m, "mem2reg")
		text = allocation.ReplaceAllString(asm.ModuleText(m), "  %$1.private = $2, addrspace(5)$3\n  %$1 = addrspacecast ptr addrspace(5) %$1.private to ptr")
	}
	m, err := asm.Parse("random.ll", []byte(text), asm.Options{Workers: 1, Triple: b.triple, LayoutFor: target.LayoutFor})
	if err != nil {
		t.Fatal(err)
	}
	target.Annotate(m, b.cpu, strings.FieldsFunc(b.features, func(r rune) bool { return r == ',' }))
	runPasses(t, m, "mem2reg")
	return m
}

var (
	symbolName = regexp.MustCompile(`[\w.$@]+`)
	// alwaysThere are the four functions that even a freestanding program must have, Hexagon's prologues, BPF's
	// form of unreachable, and names that no library defines.
	alwaysThere = regexp.MustCompile(`^_*(aeabi_|hexagon_)?mem(cpy|move|set|clr|cmp)|^_+(GLOBAL_OFFSET_TABLE_|gnu_local_gp|stack_pointer|real@|xmm@|local_depot|bpf_trap|save_r|restore_r|\w+__$)`)
)

// needs compiles a module, and returns the symbols from outside it that the code of each case uses, by its seed.
func (b backEnd) needs(t *testing.T, m *ir.Module) map[string][]string {
	t.Helper()
	assembly := llvmtest.Run(t, asm.ModuleText(m), "llc", "-O1", "-mcpu="+b.cpu, "-mattr="+b.features)
	symbols, seed := map[string][]string{}, ""
	for line := range strings.Lines(assembly) {
		if _, name, starts := strings.Cut(line, "-- Begin function "); starts {
			seed = caseOfName.FindStringSubmatch(name)[1]
		} else if strings.Contains(line, "-- End function") {
			seed = ""
		}
		for _, word := range symbolName.FindAllString(line, -1) {
			word = strings.TrimSuffix(word, "@PLT")
			// A back end's own routines have reserved names. Any other must be declared.
			isForeign := strings.HasPrefix(word, "__") || m.Lookup(word) != nil
			if seed != "" && isForeign && !caseOfName.MatchString(word) && !alwaysThere.MatchString(word) && !slices.Contains(symbols[seed], word) {
				symbols[seed] = append(symbols[seed], word)
			}
		}
	}
	return symbols
}

var (
	routineKinds = [...]*regexp.Regexp{regexp.MustCompile(`div|mod|rem`), regexp.MustCompile(`mul|mpy`), regexp.MustCompile(`ash[lr]|lshr|_(llsl|llsr|lasr|sll|srl|sra)`)}
	// routineWidths go from the narrowest up. A name that has none of them is for 32 bits.
	routineWidths = [...]*regexp.Regexp{
		regexp.MustCompile(`qi\d`), regexp.MustCompile(`hi\d|mspabi_(\w{3}[iu]?)$`), nil, regexp.MustCompile(`di\d|aeabi_u?l|_au?ll|mspabi_\w+ll`), regexp.MustCompile(`ti\d`),
	}
	// A conversion to floating point is for 64-bit integers if it is a longConversion.
	conversion     = regexp.MustCompile(`^__(float|mspabi_flt|aeabi_u?[il]2)`)
	longConversion = regexp.MustCompile(`di[sd]f|ll|l2`)
	floatRoutine   = regexp.MustCompile(`[sd]f\d|aeabi_[df]|mspabi_\w+[df]$`)
)

func routineWidth(name string) int {
	if i := slices.IndexFunc(routineWidths[:], func(r *regexp.Regexp) bool { return r != nil && r.MatchString(name) }); i >= 0 {
		return i
	}
	return slices.Index(routineWidths[:], nil)
}

// standsFor reports whether a routine may take another's place, as it may in the back end itself: it does the same kind of
// arithmetic or conversion, signed or not, on integers that are no wider.
func standsFor(routine, old string) bool {
	if conversion.MatchString(routine) && conversion.MatchString(old) {
		return longConversion.MatchString(old) || !longConversion.MatchString(routine)
	}
	isAlike := slices.ContainsFunc(routineKinds[:], func(kind *regexp.Regexp) bool { return kind.MatchString(routine) && kind.MatchString(old) })
	return routine == old || isAlike && !floatRoutine.MatchString(routine) && !floatRoutine.MatchString(old) && routineWidth(routine) <= routineWidth(old)
}

// addMultiplications notes that a case which multiplies needs the routine for that. A back end does without it
// for some constants, but which is its own affair, and changes with the code around.
func addMultiplications(m *ir.Module, needs map[string][]string) {
	for _, f := range m.Definitions() {
		seed := caseOfName.FindStringSubmatch(f.Name())[1]
		for v := range f.Instrs() {
			if v.Op != ir.OpMul {
				continue
			}
			if factor, isConstant := v.Arg(1).AsInt(); !isConstant || factor.Abs().OnesCount() > 1 {
				needs[seed] = append(needs[seed], map[int]string{4: "__mulqi3", 8: "__mulqi3", 16: "__mulhi3", 32: "__mulsi3", 64: "__muldi3"}[v.Type.Bits])
			}
		}
	}
}

// TestBackEndsNeedNothingNew requires that what llc could compile and link before the passes, it can after them.
func TestBackEndsNeedNothingNew(t *testing.T) {
	llvmtest.Tool(t, "llc")
	levels := [...]string{"default<O2>", "default<O3>", "default<O2>", "default<Os>"}
	for i, b := range backEnds {
		t.Run(b.triple, func(t *testing.T) {
			t.Parallel()
			m, level := b.module(t, *firstSeed+uint64(i**compiled)), levels[(*firstSeed+uint64(i))%uint64(len(levels))]
			before := b.needs(t, m)
			addMultiplications(m, before)
			runPasses(t, m, level)
			for seed, symbols := range b.needs(t, m) {
				for _, symbol := range symbols {
					if !slices.ContainsFunc(before[seed], func(old string) bool { return standsFor(symbol, old) }) {
						t.Errorf("seed %s needs %s after %s; before, it needed %v", seed, symbol, level, before[seed])
					}
				}
			}
		})
	}
}

func TestANewRoutineIsNoticed(t *testing.T) {
	const source = "define i64 @f_of1(i64 %x, i64 %y) { %r = udiv i64 %x, %y\nret i64 %r }\ndefine void @f_of2() { ret void }"
	for triple, routine := range map[string]string{"thumbv6m-unknown-none-eabi": "__aeabi_uldivmod", "i686-pc-windows-msvc": "__aulldiv"} {
		needs := backEnd{}.needs(t, parse(t, fmt.Sprintf("target triple = %q\n%s", triple, source)))
		if !slices.Equal(needs["1"], []string{routine}) || needs["2"] != nil || standsFor(routine, "__aeabi_uidiv") || !standsFor("__umodsi3", routine) {
			t.Errorf("%s: %v", triple, needs)
		}
	}
}
