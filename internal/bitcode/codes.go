package bitcode

import "github.com/gyre/gyre/internal/ir"

// The blocks.
const (
	blockInfo           = 0
	blockModule         = 8
	blockAttrLists      = 9
	blockAttrGroups     = 10
	blockConstants      = 11
	blockFunction       = 12
	blockIdentification = 13
	blockSymbols        = 14
	blockMetadata       = 15
	blockAttachments    = 16
	blockTypes          = 17
	blockBundleTags     = 21
	blockMetaKinds      = 22
	blockStrings        = 23
	blockSyncScopes     = 26
)

// The records of a module.
const (
	moduleVersion  = 1
	moduleTriple   = 2
	moduleLayout   = 3
	moduleAsm      = 4
	moduleSection  = 5
	moduleVariable = 7
	moduleFunction = 8
	moduleGC       = 11
	moduleComdat   = 12
	moduleAlias    = 14
	moduleIFunc    = 18
	moduleSource   = 16
)

// The records of the type table, besides those in primitiveCodes.
const (
	typeCount        = 1
	typeOpaque       = 6
	typeInt          = 7
	typeTypedPointer = 8
	typeArray        = 11
	typeVector       = 12
	typeMMX          = 17
	typeLiteral      = 18
	typeName         = 19
	typeNamed        = 20
	typeFunction     = 21
	typePointer      = 25
	typeTarget       = 26
)

var primitiveCodes = [...]uint64{
	ir.VoidKind: 2, ir.HalfKind: 10, ir.BFloatKind: 23, ir.FloatKind: 3, ir.DoubleKind: 4, ir.X86FP80Kind: 13, ir.FP128Kind: 14,
	ir.PPCFP128Kind: 15, ir.X86AMXKind: 24, ir.LabelKind: 5, ir.MetadataKind: 16, ir.TokenKind: 22,
}

// The records of constants.
const (
	constSetType        = 1
	constNull           = 2
	constUndef          = 3
	constInt            = 4
	constWideInt        = 5
	constFloat          = 6
	constAggregate      = 7
	constString         = 8
	constCString        = 9
	constBinary         = 10
	constCast           = 11
	constOldGEP         = 12
	constSelect         = 13
	constExtractElement = 14
	constInsertElement  = 15
	constShuffle        = 16
	constCompare        = 17
	constShuffleTyped   = 19
	constOldInBoundsGEP = 20
	constBlockAddress   = 21
	constData           = 22
	constOldInRangeGEP  = 24
	constUnary          = 25
	constPoison         = 26
	constDSOLocal       = 27
	constNoCFI          = 29
	constAsm            = 30
	constInRangeGEP     = 31
	constGEP            = 32
	constPtrAuth        = 33
	constPtrAuthLonger  = 34
)

// The records of a function.
const (
	instrBlockCount     = 1
	instrBinary         = 2
	instrCast           = 3
	instrExtractElement = 6
	instrInsertElement  = 7
	instrShuffle        = 8
	instrRet            = 10
	instrBr             = 11
	instrSwitch         = 12
	instrInvoke         = 13
	instrUnreachable    = 15
	instrPhi            = 16
	instrAlloca         = 19
	instrLoad           = 20
	instrVAArg          = 23
	instrExtractValue   = 26
	instrInsertValue    = 27
	instrCompare        = 28
	instrSelect         = 29
	instrIndirectBr     = 31
	instrLocationAgain  = 33
	instrCall           = 34
	instrLocation       = 35
	instrFence          = 36
	instrResume         = 39
	instrLandingPad     = 47
	instrAtomicLoad     = 41
	instrGEP            = 43
	instrStore          = 44
	instrAtomicStore    = 45
	instrCmpXchg        = 46
	instrCleanupRet     = 48
	instrCatchRet       = 49
	instrCatchPad       = 50
	instrCleanupPad     = 51
	instrCatchSwitch    = 52
	instrBundle         = 55
	instrUnary          = 56
	instrCallBr         = 57
	instrFreeze         = 58
	instrAtomicRMW      = 59
	instrAddressUsers   = 60
	instrSimpleRecord   = 64
)

var recordCodes = [ir.NumRecordKinds]uint64{ir.DbgValue: 61, ir.DbgDeclare: 62, ir.DbgAssign: 63, ir.DbgLabel: 65, ir.DbgDeclareValue: 66}

// The records of a function's symbol table.
const valueEntry, blockEntry = 1, 2

// The records of metadata, besides those in nodeLayouts.
const (
	metaString           = 1
	metaValue            = 2
	metaTuple            = 3
	metaName             = 4
	metaDistinctTuple    = 5
	metaKind             = 6
	metaLocation         = 7
	metaNamed            = 10
	metaAttachment       = 11
	metaGeneric          = 12
	metaEnumerator       = 14
	metaExpression       = 29
	metaStrings          = 35
	metaGlobalAttachment = 36
	metaIndexOffset      = 38
	metaIndex            = 39
	metaArgList          = 46
)

// The bits beside a call's convention, and beside an alloca's alignment.
const (
	conventionMask   = 1<<10 - 1
	callTail         = 1 << 0
	callMustTail     = 1 << 14
	callTyped        = 1 << 15
	callNoTail       = 1 << 16
	callFastMath     = 1 << 17
	invokeTyped      = 1 << 13
	allocaInAlloca   = 1 << 5
	allocaTyped      = 1 << 6
	allocaSwiftError = 1 << 7

	// bundleMetadata stands before an operand of a bundle that is metadata.
	bundleMetadata = 1 << 31
	firstIntPred   = 32
)

// Each of these lists gives what a number stands for.
var (
	castOps = [...]ir.Op{
		ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpFPToUI, ir.OpFPToSI, ir.OpUIToFP, ir.OpSIToFP, ir.OpFPTrunc, ir.OpFPExt,
		ir.OpPtrToInt, ir.OpIntToPtr, ir.OpBitCast, ir.OpAddrSpaceCast, ir.OpPtrToAddr,
	}
	intOps = [...]ir.Op{
		ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem, ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpAnd, ir.OpOr, ir.OpXor,
	}
	floatOps      = [...]ir.Op{ir.OpFAdd, ir.OpFSub, ir.OpFMul, 4: ir.OpFDiv, 6: ir.OpFRem}
	linkageCodes  = [ir.NumLinkages]uint64{0, 9, 3, 12, 18, 19, 16, 17, 8, 2, 7}
	visibilities  = [...]string{"", "hidden", "protected"}
	dllStorages   = [...]string{"", "dllimport", "dllexport"}
	threadModels  = [...]string{"", "generaldynamic", "localdynamic", "initialexec", "localexec"}
	unnamedAddrs  = [...]ir.UnnamedAddr{ir.NamedAddr, ir.GlobalUnnamedAddr, ir.LocalUnnamedAddr}
	selections    = [...]string{"", "any", "exactmatch", "largest", "nodeduplicate", "samesize"}
	codeModels    = [...]string{"", "tiny", "small", "kernel", "medium", "large"}
	sanitizerBits = [...]string{"no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"}
	allocKindBits = [...]string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"}
	floatClasses  = [...]string{"snan", "qnan", "ninf", "nnorm", "nsub", "nzero", "pzero", "psub", "pnorm", "pinf"}
)

// allFast is the one bit that once stood for all fast-math flags. It is only ever read.
const allFast ir.Flags = 1 << 31

// The flags that an instruction's record has as bits.
var (
	wrapBits  = []ir.Flags{ir.NUW, ir.NSW}
	gepBits   = []ir.Flags{ir.InBounds, ir.NUSW, ir.NUW}
	loneBits  = []ir.Flags{ir.Exact, ir.Disjoint, ir.NonNeg, ir.SameSign}
	floatBits = []ir.Flags{allFast, ir.NoNaNs, ir.NoInfs, ir.NoSignedZeros, ir.AllowReciprocal, ir.AllowContract, ir.ApproxFunc, ir.Reassoc}
)

// flagBitsOf returns the meaning of each bit of an opcode's flags, from the lowest.
func flagBitsOf(op ir.Op) []ir.Flags {
	switch allowed := op.AllowedFlags(); {
	case op == ir.OpGEP:
		return gepBits
	case allowed.Has(ir.FastMath):
		return floatBits
	case allowed.Has(ir.NSW):
		return wrapBits
	}
	for i, bit := range loneBits {
		if op.AllowedFlags() == bit {
			return loneBits[i : i+1]
		}
	}
	return nil
}
