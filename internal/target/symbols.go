package target

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// Besides the C library, a back end refers to these symbols; to those with these prefixes;
// and to these maths functions, with a suffix for the precision.
const (
	runtimeSymbols = "_Unwind_Resume _Unwind_SjLj_Resume _Unwind_SjLj_Register _Unwind_SjLj_Unregister _Unwind_CallPersonality " +
		"__cxa_end_cleanup __tls_get_addr ___tls_get_addr __tls_get_offset __emutls_get_address _tls_index _fltused __clear_cache " +
		"__ssp_canary_word __guard_local __stack_smash_handler __morestack __chkstk __chkstk_ms ___chkstk_ms _chkstk _alloca __probestack " +
		"mcount _mcount __mcount __gnu_mcount_nc __fentry__ __bzero memset_pattern16 __sincos_stret __sincosf_stret __exp10 __exp10f " +
		"__gnu_h2f_ieee __gnu_f2h_ieee _alldiv _aulldiv _allrem _aullrem _allmul __llvm_deoptimize __llvm_rpc_client " +
		"fegetenv fesetenv fegetmode fesetmode"
	runtimePrefixes = "__aeabi_ __atomic_ __sync_ __aarch64_ __arm_ __riscv_ __hexagon_ __mspabi_ __gcc_q __rt_ __stack_chk_ __security_ " +
		"__safestack_ __guard_ __cyg_profile_ __llvm_mem __x86_indirect_thunk __x86_return_thunk"
	runtimeMaths = "fma sincos lround llround lrint llrint fminimum fmaximum fminimum_num fmaximum_num scalbn"
)

// BackEndMayUse reports whether code that is generated later may refer to a symbol, though the IR does not.
// It errs towards yes, and is the same for all targets.
func BackEndMayUse(name string) bool {
	double := strings.TrimSuffix(name, "f128")
	isMaths := func(word string) bool { return double == word || name == word+"f" || name == word+"l" }
	return libfunc.IsName(name) || libfunc.IsName(double) || isArithmeticRoutine(name) ||
		ir.Any(strings.FieldsSeq(runtimeSymbols), func(word string) bool { return name == word }) ||
		ir.Any(strings.FieldsSeq(runtimePrefixes), func(word string) bool { return strings.HasPrefix(name, word) }) ||
		ir.Any(strings.FieldsSeq(runtimeMaths), isMaths)
}

// isArithmeticRoutine reports whether a name is like those of libgcc, such as __udivti3 and __fixdfsi:
// an operation, a machine mode, and perhaps the number of operands.
func isArithmeticRoutine(name string) bool {
	operation, ok := strings.CutPrefix(strings.TrimRight(name, "234"), "__")
	if !ok || len(operation) < len("eqsf") || strings.Trim(operation, "abcdefghijklmnopqrstuvwxyz") != "" {
		return false
	}
	return slices.Contains([]string{"qi", "hi", "si", "di", "ti", "hf", "bf", "sf", "df", "xf", "tf", "kf", "sc", "dc", "xc", "tc"}, operation[len(operation)-2:])
}

// CanKeepEveryComdat reports whether the module's object format has the selection kind nodeduplicate.
func CanKeepEveryComdat(m *ir.Module) bool { return triple.Of(m.Triple).Arch != triple.Wasm }
