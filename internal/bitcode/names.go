package bitcode

import (
	"strconv"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/asm"
)

// A names table pairs the words of the text with the numbers of bitcode. It is read at its first use.
type names struct {
	// In the list, each word has the number after the one before it, unless it says "=number".
	prefix, list string

	once    sync.Once
	words   map[uint64]string
	numbers map[string]uint64
}

func namesOf(prefix, list string) *names { return &names{prefix: prefix, list: list} }

func (n *names) parse() {
	size := strings.Count(n.list, " ") + strings.Count(n.list, "\n") + 1
	n.words, n.numbers = make(map[uint64]string, size), make(map[string]uint64, size)
	var number uint64
	for entry := range strings.FieldsSeq(n.list) {
		word, stated, ok := strings.Cut(entry, "=")
		if ok {
			number, _ = strconv.ParseUint(stated, 0, 64) // the lists are constants
		}
		word = n.prefix + word
		n.words[number], n.numbers[word] = word, number
		number++
	}
}

// word returns a number's word, or "".
func (n *names) word(number uint64) string {
	n.once.Do(n.parse)
	return n.words[number]
}

func (n *names) number(word string) (number uint64, ok bool) {
	n.once.Do(n.parse)
	number, ok = n.numbers[word]
	return number, ok
}

const attrNames = `align=1 alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin nocapture noduplicate
noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize readnone readonly returned returns_twice signext
alignstack ssp sspreq sspstrong sret sanitize_address sanitize_thread sanitize_memory uwtable zeroext builtin cold optnone
inalloca nonnull jumptable dereferenceable dereferenceable_or_null convergent safestack argmemonly swiftself swifterror norecurse
inaccessiblememonly inaccessiblemem_or_argmemonly allocsize writeonly speculatable strictfp sanitize_hwaddress nocf_check
optforfuzzing shadowcallstack speculative_load_hardening immarg willreturn nofree nosync sanitize_memtag preallocated nomerge
null_pointer_is_valid noundef byref mustprogress nocallback hot noprofile vscale_range swiftasync nosanitize_coverage elementtype
disable_sanitizer_instrumentation nosanitize_bounds allocalign allocptr allockind presplitcoroutine fn_ret_thunk_extern skipprofile
memory nofpclass optdebug writable coro_only_destroy_when_complete dead_on_unwind range sanitize_numerical_stability initializes
hybrid_patchable sanitize_realtime sanitize_realtime_blocking coro_elide_safe noext nodivergencesource sanitize_type captures
dead_on_return sanitize_alloc_token nocreateundeforpoison`

const debugFlagNames = `Private=1 Protected Public FwdDecl AppleBlock=0x8 ReservedBit4=0x10 Virtual=0x20 IndirectVirtualBase=0x24
Artificial=0x40 Explicit=0x80 Prototyped=0x100 ObjcClassComplete=0x200 ObjectPointer=0x400 Vector=0x800 StaticMember=0x1000
LValueReference=0x2000 RValueReference=0x4000 ExportSymbols=0x8000 SingleInheritance=0x10000 MultipleInheritance=0x20000
VirtualInheritance=0x30000 IntroducedVirtual=0x40000 BitField=0x80000 NoReturn=0x100000 TypePassByValue=0x400000
TypePassByReference=0x800000 EnumClass=0x1000000 Thunk=0x2000000 NonTrivial=0x4000000 BigEndian=0x8000000 LittleEndian=0x10000000
AllCallsDescribed=0x20000000 NameIsSimplified=0x40000000`

const subprogramFlagNames = `Virtual=1 PureVirtual LocalToUnit=0x4 Definition=0x8 Optimized=0x10 Pure=0x20 Elemental=0x40
Recursive=0x80 MainSubprogram=0x100 Deleted=0x200 ObjCDirect=0x800`

// vocabularies holds each table, under the name that the layouts of debug nodes use for it.
var vocabularies = sync.OnceValue(func() map[string]*names {
	return map[string]*names{
		"attr": namesOf("", attrNames), "convention": namesOf("", asm.ConventionNames),
		"tag": namesOf("DW_TAG_", dwarfTags), "encoding": namesOf("DW_ATE_", dwarfEncodings),
		"language": namesOf("DW_LANG_", dwarfLanguages), "languageName": namesOf("DW_LNAME_", dwarfLanguageNames),
		"cc": namesOf("DW_CC_", dwarfConventions), "operator": namesOf("DW_OP_", dwarfOperators),
		"flags": namesOf("DIFlag", debugFlagNames), "spFlags": namesOf("DISPFlag", subprogramFlagNames),
		"macro":    namesOf("DW_MACINFO_", "define=1 undef start_file end_file vendor_ext=0xff"),
		"checksum": namesOf("CSK_", "MD5=1 SHA1 SHA256"), "enumKind": namesOf("DW_APPLE_ENUM_KIND_", "Closed Open"),
		"emission":   namesOf("", "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"),
		"fixedPoint": namesOf("", "Binary Decimal Rational"),
		"nameTable":  namesOf("", "Default GNU None Apple"),
		"virtuality": namesOf("DW_VIRTUALITY_", "none virtual pure_virtual"), "bool": namesOf("", "false true"),
	}
})

// LanguageName returns the word for one of DWARF's languages, such as DW_LANG_C11, or its digits.
func LanguageName(code uint64) string { return vocabularies()["language"].text(code) }

// text returns a number's word, or its digits.
func (n *names) text(number uint64) string {
	if word := n.word(number); word != "" {
		return word
	}
	return strconv.FormatUint(number, 10)
}

// flagsText returns the words whose numbers, or'd together, give a number.
func (n *names) flagsText(number uint64) string {
	if n.word(number) != "" || number == 0 {
		return n.text(number)
	}
	var words []string
	for rest := number; rest != 0; {
		part := rest & -rest
		if pair := rest & (3 * part); n.word(pair) != "" { // some fields have two bits
			part = pair
		}
		words, rest = append(words, n.text(part)), rest&^part
	}
	return strings.Join(words, " | ")
}

// value undoes text and flagsText. The table may be nil, for plain numbers.
func (n *names) value(text string) (number uint64, ok bool) {
	for part := range strings.SplitSeq(text, "|") {
		part = strings.TrimSpace(part)
		if n != nil && part != "" && part[0] > '9' {
			if x, ok := n.number(part); ok {
				number |= x
				continue
			}
		}
		digits, negative := strings.CutPrefix(part, "-")
		x, err := strconv.ParseUint(strings.Replace(digits, "DIFlagZero", "0", 1), 10, 64)
		if err != nil {
			return 0, false
		}
		if negative {
			x = -x
		}
		number |= x
	}
	return number, true
}
