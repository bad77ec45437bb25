package bitcode

import (
	"math"

	"github.com/gyre/gyre/internal/ir"
)

// instr gathers an instruction's operands, and returns the code of its record.
func (b *bodyEncoder) instr(v *ir.Value) uint64 {
	switch op := v.Op; {
	case op.IsMemory():
		return b.memoryInstr(v)
	case op.IsCall():
		return b.call(v)
	case op.IsPad() || op == ir.OpCatchRet || op == ir.OpCleanupRet:
		return b.exceptionInstr(v)
	case op.IsTerminator():
		return b.terminator(v)
	case op == ir.OpGEP:
		b.add(flagsCode(v), b.typ(v.ElemType()))
		b.pairs(v, 0, v.NumArgs())
		return instrGEP
	}
	record := b.computation(v)
	if flags := flagsCode(v); flags != 0 {
		b.add(flags)
	}
	return record
}

func (b *bodyEncoder) computation(v *ir.Value) uint64 {
	switch v.Op {
	case ir.OpPhi:
		b.add(b.typ(v.Type))
		for i, arg := range v.Args() {
			b.add(withSign(int64(b.next-b.id(arg))), b.blocks[v.Incoming(i).ID()])
		}
		return instrPhi
	case ir.OpSelect:
		b.pair(v.Arg(1))
		b.plain(v.Arg(2))
		b.pair(v.Arg(0))
		return instrSelect
	case ir.OpVAArg:
		b.add(b.typ(v.Arg(0).Type))
		b.plain(v.Arg(0))
		b.add(b.typ(v.Type))
		return instrVAArg
	case ir.OpExtractElement, ir.OpExtractValue, ir.OpInsertValue, ir.OpFreeze:
		return b.allPairs(v)
	}
	if b.pair(v.Arg(0)); v.NumArgs() > 1 {
		b.plain(v.Arg(1))
	}
	switch {
	case v.Op.IsBinary():
		b.add(binaryCode(v.Op))
		return instrBinary
	case v.Op.IsCast():
		b.add(b.typ(v.Type), code(castOps[:], v.Op))
		return instrCast
	case v.Op == ir.OpFCmp:
		b.add(uint64(v.Pred()))
		return instrCompare
	case v.Op == ir.OpICmp:
		b.add(firstIntPred + code(ir.IntPreds[:], v.Pred()))
		return instrCompare
	case v.Op == ir.OpFNeg:
		b.add(0)
		return instrUnary
	}
	b.pair(v.Arg(2))
	return instrInsertElement + bit(v.Op == ir.OpShuffleVector)
}

func (b *bodyEncoder) allPairs(v *ir.Value) uint64 {
	switch b.pairs(v, 0, v.NumArgs()); v.Op {
	case ir.OpExtractElement:
		return instrExtractElement
	case ir.OpFreeze:
		return instrFreeze
	}
	for _, index := range v.Indices() {
		b.add(uint64(index))
	}
	return instrExtractValue + bit(v.Op == ir.OpInsertValue)
}

func (b *bodyEncoder) memoryInstr(v *ir.Value) uint64 {
	align, volatile := alignCode(v.StatedAlign()), bit(v.Has(ir.Volatile))
	atomically := []uint64{uint64(v.SuccessOrdering()), systemScope}
	if scope := v.SyncScope(); scope != "" {
		atomically[1] = b.syncScopes.of(scope)
	}
	record := uint64(instrLoad)
	switch v.Op {
	case ir.OpAlloca:
		bits := align&31 | align>>5<<8 | allocaTyped | allocaInAlloca*bit(v.Has(ir.InAlloca)) | allocaSwiftError*bit(v.Has(ir.SwiftError))
		b.add(b.typ(v.ElemType()), b.typ(v.Arg(0).Type), b.id(v.Arg(0)), bits, uint64(v.Type.AddrSpace))
		return instrAlloca
	case ir.OpFence:
		b.add(atomically...)
		return instrFence
	case ir.OpCmpXchg:
		b.pairs(v, 0, 2)
		b.plain(v.Arg(2))
		b.add(volatile, atomically[0], atomically[1], uint64(v.FailureOrdering()), bit(v.Has(ir.Weak)), align)
		return instrCmpXchg
	case ir.OpAtomicRMW:
		b.pairs(v, 0, 2)
		b.add(uint64(v.RMW()), volatile, atomically[0], atomically[1], align)
		return instrAtomicRMW
	case ir.OpLoad:
		b.pair(v.Arg(0))
		b.add(b.typ(v.Type))
	default:
		b.pair(v.Arg(1))
		b.pair(v.Arg(0))
		record = instrStore
	}
	if b.add(align, volatile); v.Ordering() == ir.NotAtomic {
		return record
	}
	if b.add(atomically...); record == instrLoad {
		return instrAtomicLoad
	}
	return instrAtomicStore
}

func (b *bodyEncoder) terminator(v *ir.Value) uint64 {
	switch v.Op {
	case ir.OpBr, ir.OpCondBr:
		if b.labels(v.Blocks()...); v.Op == ir.OpCondBr {
			b.plain(v.Arg(0))
		}
		return instrBr
	case ir.OpSwitch, ir.OpIndirectBr:
		b.add(b.typ(v.Arg(0).Type))
		b.plain(v.Arg(0))
		for i, succ := range v.Blocks() {
			if i > 0 && v.Op == ir.OpSwitch {
				b.add(b.id(v.Arg(i)))
			}
			b.labels(succ)
		}
		if v.Op == ir.OpSwitch {
			return instrSwitch
		}
		return instrIndirectBr
	case ir.OpUnreachable:
		return instrUnreachable
	}
	if b.pairs(v, 0, v.NumArgs()); v.Op == ir.OpRet {
		return instrRet
	}
	return instrResume
}

func (b *bodyEncoder) exceptionInstr(v *ir.Value) uint64 {
	if v.Op == ir.OpLandingPad {
		b.add(b.typ(v.Type), bit(v.Has(ir.Cleanup)), uint64(v.NumArgs()))
		for _, clause := range v.Args() {
			b.add(bit(clause.Type.Kind == ir.ArrayKind))
			b.pair(clause)
		}
		return instrLandingPad
	}
	switch b.plain(v.Arg(0)); v.Op {
	case ir.OpCatchPad, ir.OpCleanupPad:
		b.add(uint64(v.NumArgs() - 1))
		b.pairs(v, 1, v.NumArgs())
		return instrCatchPad + bit(v.Op == ir.OpCleanupPad)
	case ir.OpCatchSwitch:
		b.add(uint64(len(v.Blocks())) - bit(!v.Has(ir.UnwindToCaller)))
		b.labels(v.Blocks()...)
		return instrCatchSwitch
	}
	b.labels(v.Blocks()...)
	return instrCleanupRet + bit(v.Op == ir.OpCatchRet)
}

// bundles writes a call's operand bundles, which are records of their own before it.
func (b *bodyEncoder) bundles(v *ir.Value) {
	next := v.NumCallArgs()
	for _, bundle := range v.Site().Bundles {
		b.add(b.bundleTags.of(bundle.Tag))
		for end := next + bundle.NumArgs; next < end; next++ {
			if arg := v.Arg(next); arg.Op == ir.OpMetadata {
				b.add(bundleMetadata)
				b.plain(arg)
			} else {
				b.pair(arg)
			}
		}
		b.record(instrBundle, b.ops...)
		b.ops = b.ops[:0]
	}
}

func (b *bodyEncoder) call(v *ir.Value) (record uint64) {
	b.bundles(v)
	site := b.sites[v.Site()]
	cc, signature := site.convention, v.ElemType()
	switch b.add(site.attrs); v.Op {
	case ir.OpInvoke:
		record = instrInvoke
		b.add(cc | invokeTyped)
		b.labels(v.Blocks()...)
	case ir.OpCallBr:
		record = instrCallBr
		b.add(cc<<1|callTyped, b.blocks[v.Succ(0).ID()], uint64(len(v.Blocks())-1))
		b.labels(v.Blocks()[1:]...)
	default:
		record = instrCall
		flags := flagsCode(v)
		kind := callTail*bit(v.Flags()&(ir.Tail|ir.MustTail) != 0) | callMustTail*bit(v.Has(ir.MustTail)) | callNoTail*bit(v.Has(ir.NoTail))
		if b.add(cc<<1 | callTyped | kind | callFastMath*bit(flags != 0)); flags != 0 {
			b.add(flags)
		}
	}
	if b.add(b.typ(signature)); v.Called().Op == ir.OpAsm {
		b.add((b.next - b.asm(v)) & math.MaxUint32)
	} else {
		b.pair(v.Called())
	}
	for i := range signature.Fields {
		b.plain(v.Arg(i))
	}
	b.pairs(v, len(signature.Fields), v.NumCallArgs())
	return record
}
