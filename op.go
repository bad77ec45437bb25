package gyre

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// An Op says what a [Value] is. A constant expression has the Op of the instruction that it stands for.
type Op uint8

// The kinds of value. Each comment gives the operands, and after "to" the successors.
const (
	OpInt Op = iota + 1
	OpFloat
	OpNull // the null pointer
	OpZero // zeroinitializer
	OpNone // the empty token
	OpUndef
	OpPoison
	OpSplat              // element
	OpAggregate          // the members of a struct, array or vector
	OpBlockAddress       // function; see [Value.Block]
	OpDSOLocalEquivalent // function
	OpNoCFI              // function
	OpPtrAuth            // pointer, key, and optional discriminators
	OpGlobalVar
	OpFunc
	OpAlias
	OpIFunc
	OpAsm      // inline assembly, to be called; see [Value.InlineAsm]
	OpMetadata // metadata as an argument; see [Value.AsMetadata]
	OpParam

	OpRet         // the result, if any
	OpBr          // to target
	OpCondBr      // condition; to true, false
	OpSwitch      // value, then each case's; to default, then each case's
	OpIndirectBr  // address; to targets
	OpInvoke      // as for a call; to normal, unwind
	OpCallBr      // as for a call; to fall-through, indirect targets
	OpResume      // exception
	OpCatchSwitch // parent pad; to handlers, then where it unwinds, unless that is to the caller
	OpCatchRet    // pad; to target
	OpCleanupRet  // pad; to where it unwinds, unless that is to the caller
	OpUnreachable

	OpAdd
	OpSub
	OpMul
	OpUDiv
	OpSDiv
	OpURem
	OpSRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem

	OpTrunc
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpPtrToInt
	OpPtrToAddr
	OpIntToPtr
	OpBitCast
	OpAddrSpaceCast

	OpFNeg
	OpICmp
	OpFCmp
	OpSelect // condition, if true, if false
	OpFreeze
	OpGEP            // pointer, indices
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // vector, vector, mask
	OpExtractValue   // aggregate
	OpInsertValue    // aggregate, member
	OpPhi            // a value for each edge; see [Value.Incoming]
	OpAlloca         // count
	OpLoad           // pointer
	OpStore          // value, pointer
	OpFence
	OpCmpXchg    // pointer, expected, replacement
	OpAtomicRMW  // pointer, value
	OpCall       // arguments, the operands of bundles, what is called
	OpVAArg      // list
	OpLandingPad // clauses
	OpCatchPad   // catchswitch, arguments
	OpCleanupPad // parent pad, arguments
)

// An enum gives the IR's own counterpart of each constant of a public type, which keeps the two free to change.
type enum[Public ~uint8, Own comparable] []Own

// own returns the counterpart of a constant. What is no constant is a mistake.
func (e enum[Public, Own]) own(p Public) Own {
	require(e.has(p), "%d is no %T", uint8(p), p)
	return e[p]
}

func (e enum[Public, Own]) has(p Public) bool { return p > 0 && int(p) < len(e) }

// public returns the constant that has a counterpart, or 0.
func (e enum[Public, Own]) public(own Own) Public { return Public(slices.Index(e[1:], own) + 1) }

// text returns a constant's keyword, or "".
func (e enum[Public, Own]) text(p Public, keyword func(Own) string) string {
	if !e.has(p) {
		return ""
	}
	return keyword(e[p])
}

var ops = enum[Op, ir.Op]{
	OpInt: ir.OpInt, OpFloat: ir.OpFloat, OpNull: ir.OpNull, OpZero: ir.OpZero, OpNone: ir.OpNone, OpUndef: ir.OpUndef,
	OpPoison: ir.OpPoison, OpSplat: ir.OpSplat, OpAggregate: ir.OpAggregate, OpBlockAddress: ir.OpBlockAddress,
	OpDSOLocalEquivalent: ir.OpDSOLocalEquivalent, OpNoCFI: ir.OpNoCFI, OpPtrAuth: ir.OpPtrAuth, OpGlobalVar: ir.OpGlobalVar,
	OpFunc: ir.OpFunc, OpAlias: ir.OpAlias, OpIFunc: ir.OpIFunc, OpAsm: ir.OpAsm, OpMetadata: ir.OpMetadata, OpParam: ir.OpParam,
	OpRet: ir.OpRet, OpBr: ir.OpBr, OpCondBr: ir.OpCondBr, OpSwitch: ir.OpSwitch, OpIndirectBr: ir.OpIndirectBr,
	OpInvoke: ir.OpInvoke, OpCallBr: ir.OpCallBr, OpResume: ir.OpResume, OpCatchSwitch: ir.OpCatchSwitch, OpCatchRet: ir.OpCatchRet,
	OpCleanupRet: ir.OpCleanupRet, OpUnreachable: ir.OpUnreachable, OpAdd: ir.OpAdd, OpSub: ir.OpSub, OpMul: ir.OpMul,
	OpUDiv: ir.OpUDiv, OpSDiv: ir.OpSDiv, OpURem: ir.OpURem, OpSRem: ir.OpSRem, OpShl: ir.OpShl, OpLShr: ir.OpLShr,
	OpAShr: ir.OpAShr, OpAnd: ir.OpAnd, OpOr: ir.OpOr, OpXor: ir.OpXor, OpFAdd: ir.OpFAdd, OpFSub: ir.OpFSub, OpFMul: ir.OpFMul,
	OpFDiv: ir.OpFDiv, OpFRem: ir.OpFRem, OpTrunc: ir.OpTrunc, OpZExt: ir.OpZExt, OpSExt: ir.OpSExt, OpFPTrunc: ir.OpFPTrunc,
	OpFPExt: ir.OpFPExt, OpFPToUI: ir.OpFPToUI, OpFPToSI: ir.OpFPToSI, OpUIToFP: ir.OpUIToFP, OpSIToFP: ir.OpSIToFP,
	OpPtrToInt: ir.OpPtrToInt, OpPtrToAddr: ir.OpPtrToAddr, OpIntToPtr: ir.OpIntToPtr, OpBitCast: ir.OpBitCast,
	OpAddrSpaceCast: ir.OpAddrSpaceCast, OpFNeg: ir.OpFNeg, OpICmp: ir.OpICmp, OpFCmp: ir.OpFCmp, OpSelect: ir.OpSelect,
	OpFreeze: ir.OpFreeze, OpGEP: ir.OpGEP, OpExtractElement: ir.OpExtractElement, OpInsertElement: ir.OpInsertElement,
	OpShuffleVector: ir.OpShuffleVector, OpExtractValue: ir.OpExtractValue, OpInsertValue: ir.OpInsertValue, OpPhi: ir.OpPhi,
	OpAlloca: ir.OpAlloca, OpLoad: ir.OpLoad, OpStore: ir.OpStore, OpFence: ir.OpFence, OpCmpXchg: ir.OpCmpXchg,
	OpAtomicRMW: ir.OpAtomicRMW, OpCall: ir.OpCall, OpVAArg: ir.OpVAArg, OpLandingPad: ir.OpLandingPad, OpCatchPad: ir.OpCatchPad,
	OpCleanupPad: ir.OpCleanupPad,
}

// String returns op's keyword in IR text, such as "add".
func (op Op) String() string { return ops.text(op, ir.Op.String) }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return ops.has(op) && ops[op].IsTerminator() }

// IsBinary reports whether op is arithmetic on two operands, as [Builder.Binary] makes.
func (op Op) IsBinary() bool { return ops.has(op) && ops[op].IsBinary() }

// IsCast reports whether op is a conversion, as [Builder.Convert] makes.
func (op Op) IsCast() bool { return ops.has(op) && ops[op].IsCast() }

// IsCall reports whether op is [OpCall], [OpInvoke] or [OpCallBr].
func (op Op) IsCall() bool { return ops.has(op) && ops[op].IsCall() }

// A Predicate says when a comparison holds.
type Predicate uint8

// The predicates of integers and pointers, where U is for unsigned and S for signed; and of floats, where
// FO is for ordered, false if an operand is a NaN, and FU for unordered, true if one is.
const (
	EQ Predicate = iota + 1
	NE
	UGT
	UGE
	ULT
	ULE
	SGT
	SGE
	SLT
	SLE

	FFalse
	FOEQ
	FOGT
	FOGE
	FOLT
	FOLE
	FONE
	FORD // neither is a NaN
	FUNO // either is a NaN
	FUEQ
	FUGT
	FUGE
	FULT
	FULE
	FUNE
	FTrue
)

var predicates = enum[Predicate, ir.Pred]{
	EQ: ir.EQ, NE: ir.NE, UGT: ir.UGT, UGE: ir.UGE, ULT: ir.ULT, ULE: ir.ULE, SGT: ir.SGT, SGE: ir.SGE, SLT: ir.SLT, SLE: ir.SLE,
	FFalse: ir.FFalse, FOEQ: ir.FOEQ, FOGT: ir.FOGT, FOGE: ir.FOGE, FOLT: ir.FOLT, FOLE: ir.FOLE, FONE: ir.FONE, FORD: ir.FORD,
	FUNO: ir.FUNO, FUEQ: ir.FUEQ, FUGT: ir.FUGT, FUGE: ir.FUGE, FULT: ir.FULT, FULE: ir.FULE, FUNE: ir.FUNE, FTrue: ir.FTrue,
}

// String returns p's keyword in IR text, such as "slt".
func (p Predicate) String() string { return predicates.text(p, ir.Pred.String) }

// An RMW is the operation of an atomic read-modify-write.
type RMW uint8

// The operations of [Builder.AtomicRMW].
const (
	RMWXchg RMW = iota + 1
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
)

var rmws = enum[RMW, ir.RMW]{
	RMWXchg: ir.RMWXchg, RMWAdd: ir.RMWAdd, RMWSub: ir.RMWSub, RMWAnd: ir.RMWAnd, RMWNand: ir.RMWNand, RMWOr: ir.RMWOr,
	RMWXor: ir.RMWXor, RMWMax: ir.RMWMax, RMWMin: ir.RMWMin, RMWUMax: ir.RMWUMax, RMWUMin: ir.RMWUMin, RMWFAdd: ir.RMWFAdd,
	RMWFSub: ir.RMWFSub, RMWFMax: ir.RMWFMax, RMWFMin: ir.RMWFMin, RMWUIncWrap: ir.RMWUIncWrap, RMWUDecWrap: ir.RMWUDecWrap,
	RMWUSubCond: ir.RMWUSubCond, RMWUSubSat: ir.RMWUSubSat, RMWFMaximum: ir.RMWFMaximum, RMWFMinimum: ir.RMWFMinimum,
}

// String returns the operation's keyword in IR text, such as "xchg".
func (r RMW) String() string { return rmws.text(r, ir.RMW.String) }
