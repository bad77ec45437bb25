package ir

// Flags are the keywords that refine an instruction.
type Flags uint32

// The flags.
const (
	NUW Flags = 1 << iota
	NSW
	Exact
	Disjoint
	NonNeg
	SameSign
	NUSW
	withinObject

	Reassoc
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	AllowContract
	ApproxFunc

	Volatile
	Weak
	Tail
	MustTail
	NoTail
	Cleanup
	InAlloca
	SwiftError
	UnwindToCaller

	// InBounds includes NUSW, which it implies; test it with [Flags.Has].
	InBounds = withinObject | NUSW
	// FastMath is all the floating-point flags, written "fast".
	FastMath = Reassoc | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | AllowContract | ApproxFunc
	// PoisonFlags are those that make a result poison when their promise is broken.
	PoisonFlags = NUW | NSW | Exact | Disjoint | NonNeg | SameSign | InBounds | NoNaNs | NoInfs
	// OptionalFlags are those that may always be dropped.
	OptionalFlags = PoisonFlags | FastMath | Tail
)

// Has reports whether all of the given flags are set.
func (f Flags) Has(all Flags) bool { return f&all == all }

// An Ordering is the strength of an atomic operation.
type Ordering uint8

// The orderings.
const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst

	NumOrderings
)

var orderingNames = [NumOrderings]string{"", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}

// String returns the ordering's keyword.
func (o Ordering) String() string { return orderingNames[o] }

// An RMW is the operation of an atomicrmw.
type RMW uint8

// The atomicrmw operations.
const (
	RMWXchg RMW = iota
	RMWAdd
	RMWSub
	RMWAnd
	RMWNand
	RMWOr
	RMWXor
	RMWMax
	RMWMin
	RMWUMax
	RMWUMin
	RMWFAdd
	RMWFSub
	RMWFMax
	RMWFMin
	RMWUIncWrap
	RMWUDecWrap
	RMWUSubCond
	RMWUSubSat
	RMWFMaximum
	RMWFMinimum

	NumRMWs
)

var rmwNames = [NumRMWs]string{
	"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
	"uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
}

// String returns the operation's keyword.
func (r RMW) String() string { return rmwNames[r] }
