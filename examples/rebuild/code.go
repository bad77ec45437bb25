package main

import "github.com/gyre/gyre"

func (r *rebuilder) body(f gyre.Func) {
	for v := range f.Instrs() {
		made := r.instr(r.blocks[v.Block()].AtEnd(), v)
		for _, bundle := range v.Bundles() {
			made.AddBundle(bundle.Tag, each(bundle.Operands, r.value)...)
		}
		r.values[v] = r.like(v, made).Named(v.Name())
	}
	for v := range f.Instrs() {
		for i, operand := range v.Operands() {
			if made := r.value(operand); made != r.values[v].Operand(i) {
				r.values[v].SetOperand(i, made) // in place of poison
			}
		}
	}
}

func (r *rebuilder) block(b gyre.Block) gyre.Block { return r.blocks[b] }

func (r *rebuilder) instr(b gyre.Builder, v gyre.Value) gyre.Value {
	t, x := r.typ(v.Type()), each(v.Operands(), r.value)
	order, _ := gyre.Find[gyre.Ordering](v.Properties())
	switch v.Op() {
	case gyre.OpPhi:
		phi := b.Phi(t)
		for value, from := range v.Incoming() {
			phi.AddIncoming(r.value(value), r.block(from))
		}
		return phi
	case gyre.OpAlloca:
		return b.AllocaN(r.typ(v.ElemType()), x[0])
	case gyre.OpLoad:
		return b.Load(t, x[0])
	case gyre.OpStore:
		return b.Store(x[0], x[1])
	case gyre.OpFence:
		return b.Fence(order)
	case gyre.OpAtomicRMW:
		return b.AtomicRMW(v.RMW(), x[0], x[1], order)
	case gyre.OpCmpXchg:
		return b.CmpXchg(x[0], x[1], x[2], order)
	case gyre.OpVAArg:
		return b.VAArg(t, x[0])
	case gyre.OpCall:
		return b.CallAs(r.typ(v.ElemType()), x[len(x)-1], x[:len(v.Args())]...)
	case gyre.OpLandingPad:
		return b.LandingPad(t, x...)
	case gyre.OpCatchPad:
		return b.CatchPad(x[0], x[1:]...)
	case gyre.OpCleanupPad:
		return b.CleanupPad(x[0], x[1:]...)
	}
	if !v.Op().IsTerminator() {
		return r.compute(b, v)
	}
	r.end(b, v, x)
	return b.Block().Terminator()
}

// compute makes an instruction, or with the builder of constants a constant expression.
func (r *rebuilder) compute(b gyre.Builder, v gyre.Value) gyre.Value {
	x := each(v.Operands(), r.value)
	switch v.Op() {
	case gyre.OpFNeg:
		return b.FNeg(x[0])
	case gyre.OpFreeze:
		return b.Freeze(x[0])
	case gyre.OpICmp, gyre.OpFCmp:
		return b.Compare(v.Predicate(), x[0], x[1])
	case gyre.OpSelect:
		return b.Select(x[0], x[1], x[2])
	case gyre.OpGEP:
		return b.GEP(r.typ(v.ElemType()), x[0], x[1:]...)
	case gyre.OpExtractElement:
		return b.ExtractElement(x[0], x[1])
	case gyre.OpInsertElement:
		return b.InsertElement(x[0], x[1], x[2])
	case gyre.OpShuffleVector:
		return b.Shuffle(x[0], x[1], x[2])
	case gyre.OpExtractValue:
		return b.ExtractValue(x[0], v.Path()...)
	case gyre.OpInsertValue:
		return b.InsertValue(x[0], x[1], v.Path()...)
	}
	if v.Op().IsCast() {
		return b.Convert(v.Op(), x[0], r.typ(v.Type()))
	}
	return b.Binary(v.Op(), x[0], x[1])
}

func (r *rebuilder) end(b gyre.Builder, v gyre.Value, x []gyre.Value) {
	to := each(v.Block().Successors(), r.block)
	var unwind gyre.Block // to the caller
	if op := v.Op(); op == gyre.OpCleanupRet && len(to) > 0 || op == gyre.OpCatchSwitch && !v.Has(gyre.UnwindToCaller) {
		to, unwind = to[:len(to)-1], to[len(to)-1]
	}
	switch v.Op() {
	case gyre.OpRet:
		if len(x) == 0 {
			b.RetVoid()
		} else {
			b.Ret(x[0])
		}
	case gyre.OpBr:
		b.Br(to[0])
	case gyre.OpCondBr:
		b.CondBr(x[0], to[0], to[1])
	case gyre.OpSwitch:
		b.Switch(x[0], to[0], nil)
		for value, target := range v.Cases() {
			b.Block().Terminator().AddCase(r.value(value), r.block(target))
		}
	case gyre.OpIndirectBr:
		b.IndirectBr(x[0], to...)
	case gyre.OpInvoke:
		b.Invoke(r.typ(v.ElemType()), x[len(x)-1], to[0], to[1], x[:len(v.Args())]...)
	case gyre.OpCallBr:
		b.CallBr(r.typ(v.ElemType()), x[len(x)-1], to, x[:len(v.Args())]...)
	case gyre.OpResume:
		b.Resume(x[0])
	case gyre.OpCatchSwitch:
		b.CatchSwitch(x[0], to, unwind)
	case gyre.OpCatchRet:
		b.CatchRet(x[0], to[0])
	case gyre.OpCleanupRet:
		b.CleanupRet(x[0], unwind)
	default:
		b.Unreachable()
	}
}
