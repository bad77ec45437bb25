package ir

// An Op says what a [Value] is: a kind of constant, a parameter, or an instruction.
type Op uint8

// The opcodes. Each comment gives the operands; "to" introduces the successors.
const (
	OpErased Op = iota // what an instruction becomes when it is erased

	OpInt
	OpFloat
	OpNull // the null pointer
	OpZero // zeroinitializer, of a vector, aggregate or target type
	OpNone // the empty token
	OpUndef
	OpPoison
	OpSplat     // element
	OpAggregate // members: of a struct, an array, or a vector that is no splat
	OpBytes     // an array of i8; see [Value.Bytes]
	OpTable     // a long array of numbers, or of structs of them; see [Value.Rows]
	OpExpr      // as for the instruction [Value.Opcode]
	OpBlockAddress
	OpDSOLocalEquivalent // global
	OpNoCFI              // global
	OpPtrAuth            // pointer, key, and optional discriminators
	OpGlobalVar
	OpFunc
	OpAlias
	OpIFunc

	OpAsm      // the callee of inline assembly; see [Value.Asm]
	OpMetadata // metadata as a call's argument; see [Value.Node]
	OpParam

	OpRet         // [value]
	OpBr          // to target
	OpCondBr      // condition; to true, false
	OpSwitch      // value, cases; to default, then each case's target
	OpIndirectBr  // address; to targets
	OpInvoke      // as a call; to normal, unwind
	OpCallBr      // as a call; to fall-through, indirect targets
	OpResume      // exception
	OpCatchSwitch // parent pad; to handlers, then the unwind target unless UnwindToCaller
	OpCatchRet    // pad; to target
	OpCleanupRet  // pad; to [unwind target]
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
	OpGEP            // pointer, indices; [Value.ElemType] is the source type
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // vector, vector, constant mask
	OpExtractValue   // aggregate; see [Value.Indices]
	OpInsertValue    // aggregate, member
	OpPhi            // one value for each incoming edge; see [Value.Incoming]
	OpAlloca         // count; [Value.ElemType] is the allocated type
	OpLoad           // pointer
	OpStore          // value, pointer
	OpFence
	OpCmpXchg    // pointer, expected, replacement
	OpAtomicRMW  // pointer, value
	OpCall       // arguments, the bundles' operands, callee; [Value.ElemType] is the function type
	OpVAArg      // list
	OpLandingPad // clauses: an array is a filter, anything else a catch
	OpCatchPad   // catchswitch, arguments
	OpCleanupPad // parent pad, arguments

	NumOps
)

type opTraits uint16

const (
	commutative opTraits = 1 << iota
	associative
	pure   // computes its result from its operands alone, and cannot trap
	divide // as pure, but some operands are undefined behaviour
	pad
	call
	terminator
	intBinary
	floatBinary
	shift
	bitwise
	cast
	memory // has an alignment or an ordering
)

const wrapFlags = NUW | NSW

var opTable = [NumOps]struct {
	name   string
	traits opTraits
	flags  Flags // those that the opcode may carry
}{
	OpErased: {name: "erased"}, OpInt: {name: "integer"}, OpFloat: {name: "float"}, OpNull: {name: "null"},
	OpZero: {name: "zeroinitializer"}, OpNone: {name: "none"}, OpUndef: {name: "undef"}, OpPoison: {name: "poison"},
	OpSplat: {name: "splat"}, OpAggregate: {name: "aggregate"}, OpBytes: {name: "bytes"}, OpTable: {name: "table"}, OpExpr: {name: "expression"},
	OpBlockAddress: {name: "blockaddress"}, OpDSOLocalEquivalent: {name: "dso_local_equivalent"},
	OpNoCFI: {name: "no_cfi"}, OpPtrAuth: {name: "ptrauth"}, OpGlobalVar: {name: "global"}, OpFunc: {name: "function"},
	OpAlias: {name: "alias"}, OpIFunc: {name: "ifunc"}, OpAsm: {name: "asm"}, OpMetadata: {name: "metadata"},
	OpParam: {name: "parameter"},

	OpRet:         {"ret", terminator, 0},
	OpBr:          {"br", terminator, 0},
	OpCondBr:      {"br", terminator, 0},
	OpSwitch:      {"switch", terminator, 0},
	OpIndirectBr:  {"indirectbr", terminator, 0},
	OpInvoke:      {"invoke", terminator | call, 0},
	OpCallBr:      {"callbr", terminator | call, 0},
	OpResume:      {"resume", terminator, 0},
	OpCatchSwitch: {"catchswitch", terminator | pad, UnwindToCaller},
	OpCatchRet:    {"catchret", terminator, 0},
	OpCleanupRet:  {"cleanupret", terminator, 0},
	OpUnreachable: {"unreachable", terminator, 0},

	OpAdd:  {"add", intBinary | pure | commutative | associative, wrapFlags},
	OpSub:  {"sub", intBinary | pure, wrapFlags},
	OpMul:  {"mul", intBinary | pure | commutative | associative, wrapFlags},
	OpUDiv: {"udiv", intBinary | divide, Exact},
	OpSDiv: {"sdiv", intBinary | divide, Exact},
	OpURem: {"urem", intBinary | divide, 0},
	OpSRem: {"srem", intBinary | divide, 0},
	OpShl:  {"shl", intBinary | shift | pure, wrapFlags},
	OpLShr: {"lshr", intBinary | shift | pure, Exact},
	OpAShr: {"ashr", intBinary | shift | pure, Exact},
	OpAnd:  {"and", intBinary | bitwise | pure | commutative | associative, 0},
	OpOr:   {"or", intBinary | bitwise | pure | commutative | associative, Disjoint},
	OpXor:  {"xor", intBinary | bitwise | pure | commutative | associative, 0},
	OpFAdd: {"fadd", floatBinary | pure | commutative, FastMath},
	OpFSub: {"fsub", floatBinary | pure, FastMath},
	OpFMul: {"fmul", floatBinary | pure | commutative, FastMath},
	OpFDiv: {"fdiv", floatBinary | pure, FastMath},
	OpFRem: {"frem", floatBinary | pure, FastMath},

	OpTrunc:         {"trunc", cast | pure, wrapFlags},
	OpZExt:          {"zext", cast | pure, NonNeg},
	OpSExt:          {"sext", cast | pure, 0},
	OpFPTrunc:       {"fptrunc", cast | pure, FastMath},
	OpFPExt:         {"fpext", cast | pure, FastMath},
	OpFPToUI:        {"fptoui", cast | pure, 0},
	OpFPToSI:        {"fptosi", cast | pure, 0},
	OpUIToFP:        {"uitofp", cast | pure, NonNeg},
	OpSIToFP:        {"sitofp", cast | pure, 0},
	OpPtrToInt:      {"ptrtoint", cast | pure, 0},
	OpPtrToAddr:     {"ptrtoaddr", cast | pure, 0},
	OpIntToPtr:      {"inttoptr", cast | pure, 0},
	OpBitCast:       {"bitcast", cast | pure, 0},
	OpAddrSpaceCast: {"addrspacecast", cast | pure, 0},

	OpFNeg:           {"fneg", pure, FastMath},
	OpICmp:           {"icmp", pure, SameSign},
	OpFCmp:           {"fcmp", pure, FastMath},
	OpSelect:         {"select", pure, FastMath},
	OpFreeze:         {"freeze", pure, 0},
	OpGEP:            {"getelementptr", pure, InBounds | NUW},
	OpExtractElement: {"extractelement", pure, 0},
	OpInsertElement:  {"insertelement", pure, 0},
	OpShuffleVector:  {"shufflevector", pure, 0},
	OpExtractValue:   {"extractvalue", pure, 0},
	OpInsertValue:    {"insertvalue", pure, 0},
	OpPhi:            {"phi", 0, FastMath},
	OpAlloca:         {"alloca", memory, InAlloca | SwiftError},
	OpLoad:           {"load", memory, Volatile},
	OpStore:          {"store", memory, Volatile},
	OpFence:          {"fence", memory, 0},
	OpCmpXchg:        {"cmpxchg", memory, Volatile | Weak},
	OpAtomicRMW:      {"atomicrmw", memory, Volatile},
	OpCall:           {"call", call, FastMath | Tail | MustTail | NoTail},
	OpVAArg:          {"va_arg", 0, 0},
	OpLandingPad:     {"landingpad", pad, Cleanup},
	OpCatchPad:       {"catchpad", pad, 0},
	OpCleanupPad:     {"cleanuppad", pad, 0},
}

// relatives has, for an arithmetic opcode, those that do nearly the same. One that it lacks is zero.
var relatives = [NumOps]struct{ inverse, unsigned, quotient, remainder, integer Op }{
	OpAdd:  {inverse: OpSub},
	OpSub:  {inverse: OpAdd},
	OpFAdd: {inverse: OpFSub, integer: OpAdd},
	OpFSub: {inverse: OpFAdd, integer: OpSub},
	OpFMul: {integer: OpMul},
	OpUDiv: {remainder: OpURem},
	OpSDiv: {remainder: OpSRem, unsigned: OpUDiv},
	OpURem: {quotient: OpUDiv},
	OpSRem: {quotient: OpSDiv, unsigned: OpURem},
}

// Inverse returns the subtraction for an addition, and the reverse.
func (op Op) Inverse() Op { return relatives[op].inverse }

// Unsigned returns udiv for sdiv, and urem for srem.
func (op Op) Unsigned() Op { return relatives[op].unsigned }

// Quotient returns the division that goes with a remainder.
func (op Op) Quotient() Op { return relatives[op].quotient }

// Remainder returns the remainder that goes with a division.
func (op Op) Remainder() Op { return relatives[op].remainder }

// Integer returns add, sub or mul for the same on floats.
func (op Op) Integer() Op { return relatives[op].integer }

// String returns the opcode's keyword.
func (op Op) String() string { return opTable[op].name }

// AllowedFlags returns the flags that the opcode may carry.
func (op Op) AllowedFlags() Flags { return opTable[op].flags }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return opTable[op].traits&terminator != 0 }

// IsBinary reports whether op is integer or floating-point arithmetic on two operands.
func (op Op) IsBinary() bool { return opTable[op].traits&(intBinary|floatBinary) != 0 }

// IsIntBinary reports whether op is integer arithmetic on two operands.
func (op Op) IsIntBinary() bool { return opTable[op].traits&intBinary != 0 }

// IsShift reports whether op is shl, lshr or ashr.
func (op Op) IsShift() bool { return opTable[op].traits&shift != 0 }

// IsBitwise reports whether op is and, or or xor.
func (op Op) IsBitwise() bool { return opTable[op].traits&bitwise != 0 }

// IsDivision reports whether op is an integer division or remainder.
func (op Op) IsDivision() bool { return opTable[op].traits&divide != 0 }

// IsCast reports whether op converts one operand to another type.
func (op Op) IsCast() bool { return opTable[op].traits&cast != 0 }

// IsCompare reports whether op is icmp or fcmp.
func (op Op) IsCompare() bool { return op == OpICmp || op == OpFCmp }

// IsCommutative reports whether op's two operands may trade places.
func (op Op) IsCommutative() bool { return opTable[op].traits&commutative != 0 }

// IsAssociative reports whether op may be regrouped, flags aside.
func (op Op) IsAssociative() bool { return opTable[op].traits&associative != 0 }

// IsPure reports whether op computes its result from its operands alone, and can run anywhere.
func (op Op) IsPure() bool { return opTable[op].traits&pure != 0 }

// IsPad reports whether op begins a block that only unwinding reaches.
func (op Op) IsPad() bool { return opTable[op].traits&pad != 0 }

// IsCall reports whether op is call, invoke or callbr.
func (op Op) IsCall() bool { return opTable[op].traits&call != 0 }

// IsMemory reports whether op is alloca, load, store, fence, cmpxchg or atomicrmw.
func (op Op) IsMemory() bool { return opTable[op].traits&memory != 0 }

// HasConstantForm reports whether LLVM has a constant expression for op.
func (op Op) HasConstantForm() bool {
	switch op {
	case OpAdd, OpSub, OpXor, OpTrunc, OpPtrToInt, OpPtrToAddr, OpIntToPtr, OpBitCast, OpAddrSpaceCast, OpGEP,
		OpExtractElement, OpInsertElement, OpShuffleVector:
		return true
	}
	return false
}

// IsBranch reports whether op is br or switch, whose edges may be redirected at will.
func (op Op) IsBranch() bool { return op == OpBr || op == OpCondBr || op == OpSwitch }
