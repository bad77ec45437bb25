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

type opTraits uint8

const (
	commutative opTraits = 1 << iota
	associative
	pure   // computes its result from its operands alone, and cannot trap
	divide // as pure, but some operands are undefined behaviour
	pad
	call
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

	OpRet:         {"ret", 0, 0},
	OpBr:          {"br", 0, 0},
	OpCondBr:      {"br", 0, 0},
	OpSwitch:      {"switch", 0, 0},
	OpIndirectBr:  {"indirectbr", 0, 0},
	OpInvoke:      {"invoke", call, 0},
	OpCallBr:      {"callbr", call, 0},
	OpResume:      {"resume", 0, 0},
	OpCatchSwitch: {"catchswitch", pad, UnwindToCaller},
	OpCatchRet:    {"catchret", 0, 0},
	OpCleanupRet:  {"cleanupret", 0, 0},
	OpUnreachable: {"unreachable", 0, 0},

	OpAdd:  {"add", pure | commutative | associative, wrapFlags},
	OpSub:  {"sub", pure, wrapFlags},
	OpMul:  {"mul", pure | commutative | associative, wrapFlags},
	OpUDiv: {"udiv", divide, Exact},
	OpSDiv: {"sdiv", divide, Exact},
	OpURem: {"urem", divide, 0},
	OpSRem: {"srem", divide, 0},
	OpShl:  {"shl", pure, wrapFlags},
	OpLShr: {"lshr", pure, Exact},
	OpAShr: {"ashr", pure, Exact},
	OpAnd:  {"and", pure | commutative | associative, 0},
	OpOr:   {"or", pure | commutative | associative, Disjoint},
	OpXor:  {"xor", pure | commutative | associative, 0},
	OpFAdd: {"fadd", pure | commutative, FastMath},
	OpFSub: {"fsub", pure, FastMath},
	OpFMul: {"fmul", pure | commutative, FastMath},
	OpFDiv: {"fdiv", pure, FastMath},
	OpFRem: {"frem", pure, FastMath},

	OpTrunc:         {"trunc", pure, wrapFlags},
	OpZExt:          {"zext", pure, NonNeg},
	OpSExt:          {"sext", pure, 0},
	OpFPTrunc:       {"fptrunc", pure, FastMath},
	OpFPExt:         {"fpext", pure, FastMath},
	OpFPToUI:        {"fptoui", pure, 0},
	OpFPToSI:        {"fptosi", pure, 0},
	OpUIToFP:        {"uitofp", pure, NonNeg},
	OpSIToFP:        {"sitofp", pure, 0},
	OpPtrToInt:      {"ptrtoint", pure, 0},
	OpPtrToAddr:     {"ptrtoaddr", pure, 0},
	OpIntToPtr:      {"inttoptr", pure, 0},
	OpBitCast:       {"bitcast", pure, 0},
	OpAddrSpaceCast: {"addrspacecast", pure, 0},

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
	OpAlloca:         {"alloca", 0, InAlloca | SwiftError},
	OpLoad:           {"load", 0, Volatile},
	OpStore:          {"store", 0, Volatile},
	OpFence:          {"fence", 0, 0},
	OpCmpXchg:        {"cmpxchg", 0, Volatile | Weak},
	OpAtomicRMW:      {"atomicrmw", 0, Volatile},
	OpCall:           {"call", call, FastMath | Tail | MustTail | NoTail},
	OpVAArg:          {"va_arg", 0, 0},
	OpLandingPad:     {"landingpad", pad, Cleanup},
	OpCatchPad:       {"catchpad", pad, 0},
	OpCleanupPad:     {"cleanuppad", pad, 0},
}

// String returns the opcode's keyword.
func (op Op) String() string { return opTable[op].name }

// AllowedFlags returns the flags that the opcode may carry.
func (op Op) AllowedFlags() Flags { return opTable[op].flags }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return OpRet <= op && op <= OpUnreachable }

// IsBinary reports whether op is integer or floating-point arithmetic on two operands.
func (op Op) IsBinary() bool { return OpAdd <= op && op <= OpFRem }

// IsIntBinary reports whether op is integer arithmetic on two operands.
func (op Op) IsIntBinary() bool { return OpAdd <= op && op <= OpXor }

// IsShift reports whether op is shl, lshr or ashr.
func (op Op) IsShift() bool { return OpShl <= op && op <= OpAShr }

// IsBitwise reports whether op is and, or or xor.
func (op Op) IsBitwise() bool { return OpAnd <= op && op <= OpXor }

// IsDivision reports whether op is an integer division or remainder.
func (op Op) IsDivision() bool { return opTable[op].traits&divide != 0 }

// IsCast reports whether op converts one operand to another type.
func (op Op) IsCast() bool { return OpTrunc <= op && op <= OpAddrSpaceCast }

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
