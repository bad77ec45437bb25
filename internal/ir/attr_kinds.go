package ir

import "sync"

// An AttrKind names an attribute.
type AttrKind uint8

// The attributes, in the order in which they are written.
const (
	AllocAlign AttrKind = iota
	AllocPtr
	AlwaysInline
	Builtin
	Cold
	Convergent
	DeadOnReturn
	DeadOnUnwind
	Hot
	ImmArg
	InReg
	InlineHint
	MinSize
	MustProgress
	Naked
	Nest
	NoAlias
	NoBuiltin
	NoCallback
	NoCreateUndefOrPoison
	NoDuplicate
	NoFree
	NoImplicitFloat
	NoInline
	NoMerge
	NoRecurse
	NoReturn
	NoSync
	NoUndef
	NoUnwind
	NonLazyBind
	NonNull
	NullPointerIsValid
	OptSize
	OptNone
	PresplitCoroutine
	ReadNone
	ReadOnly
	Returned
	ReturnsTwice
	SignExt
	SanitizeAddress
	SanitizeHWAddress
	SanitizeMemory
	SanitizeThread
	Speculatable
	SSP
	SSPReq
	SSPStrong
	StrictFP
	SwiftAsync
	SwiftErrorAttr
	SwiftSelf
	WillReturn
	Writable
	WriteOnly
	ZeroExt
	OtherAttr // a keyword that gyre only carries along
	ByRef
	ByVal
	ElementType
	InAllocaAttr
	Preallocated
	StructRet
	Align
	AllocKind
	AllocSize
	CapturesAttr
	Dereferenceable
	DereferenceableOrNull
	Memory
	NoFPClass
	UWTable
	VScaleRange
	RangeAttr
	Initializes
	StringAttr // "key" or "key"="value"
)

// An AttrForm says what follows an attribute's keyword.
type AttrForm uint8

// The forms.
const (
	TextForm AttrForm = iota // nothing, or Attr.Text in parentheses
	IntForm                  // Attr.Int: in parentheses, but for "align 8"
	TypeForm                 // Attr.Type in parentheses
)

var attrNames = [...]string{
	AllocAlign: "allocalign", AllocPtr: "allocptr", AlwaysInline: "alwaysinline", Builtin: "builtin", Cold: "cold",
	Convergent: "convergent", DeadOnReturn: "dead_on_return", DeadOnUnwind: "dead_on_unwind", Hot: "hot",
	ImmArg: "immarg", InReg: "inreg", InlineHint: "inlinehint", MinSize: "minsize", MustProgress: "mustprogress",
	Naked: "naked", Nest: "nest", NoAlias: "noalias", NoBuiltin: "nobuiltin", NoCallback: "nocallback",
	NoCreateUndefOrPoison: "nocreateundeforpoison", NoDuplicate: "noduplicate", NoFree: "nofree",
	NoImplicitFloat: "noimplicitfloat", NoInline: "noinline", NoMerge: "nomerge", NoRecurse: "norecurse",
	NoReturn: "noreturn", NoSync: "nosync", NoUndef: "noundef", NoUnwind: "nounwind", NonLazyBind: "nonlazybind",
	NonNull: "nonnull", NullPointerIsValid: "null_pointer_is_valid", OptSize: "optsize", OptNone: "optnone",
	PresplitCoroutine: "presplitcoroutine", ReadNone: "readnone", ReadOnly: "readonly", Returned: "returned",
	ReturnsTwice: "returns_twice", SignExt: "signext", SanitizeAddress: "sanitize_address",
	SanitizeHWAddress: "sanitize_hwaddress", SanitizeMemory: "sanitize_memory", SanitizeThread: "sanitize_thread",
	Speculatable: "speculatable", SSP: "ssp", SSPReq: "sspreq", SSPStrong: "sspstrong", StrictFP: "strictfp",
	SwiftAsync: "swiftasync", SwiftErrorAttr: "swifterror", SwiftSelf: "swiftself", WillReturn: "willreturn",
	Writable: "writable", WriteOnly: "writeonly", ZeroExt: "zeroext", ByRef: "byref", ByVal: "byval",
	ElementType: "elementtype", InAllocaAttr: "inalloca", Preallocated: "preallocated", StructRet: "sret",
	Align: "align", AllocKind: "allockind", AllocSize: "allocsize", CapturesAttr: "captures",
	Dereferenceable: "dereferenceable", DereferenceableOrNull: "dereferenceable_or_null", Memory: "memory",
	NoFPClass: "nofpclass", UWTable: "uwtable", VScaleRange: "vscale_range", RangeAttr: "range",
	Initializes: "initializes", StringAttr: "",
}

var attrsByName = sync.OnceValue(func() map[string]AttrKind {
	kinds := make(map[string]AttrKind, len(attrNames))
	for kind, name := range attrNames {
		if name != "" {
			kinds[name] = AttrKind(kind)
		}
	}
	return kinds
})

// AttrKindOf returns the kind that a keyword names, or [OtherAttr].
func AttrKindOf(keyword string) AttrKind {
	if kind, ok := attrsByName()[keyword]; ok {
		return kind
	}
	return OtherAttr
}

// String returns the attribute's keyword.
func (k AttrKind) String() string { return attrNames[k] }

// Form returns what follows the attribute's keyword.
func (k AttrKind) Form() AttrForm {
	switch {
	case ByRef <= k && k <= StructRet:
		return TypeForm
	case k == Align || k == Dereferenceable || k == DereferenceableOrNull:
		return IntForm
	}
	return TextForm
}
