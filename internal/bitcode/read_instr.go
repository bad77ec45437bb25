package bitcode

import (
	"math"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// An operand is a value that has been named but not fetched. Fetching may add instructions, which come in the order of the text.
type operand struct {
	id  uint64
	typ *ir.Type
}

func (b *body) nextID() uint64 { return b.firstValue + uint64(len(b.values)) }

// relative takes an id that is written as its distance back from the instruction.
func (b *body) relative(r *record) uint64 { return (b.nextID() - r.next()) & math.MaxUint32 }

// named takes an operand, which has its type after it if it is still to come.
func (b *body) named(r *record) operand {
	id := b.relative(r)
	if id >= b.nextID() {
		return operand{id, b.valueType(r)}
	}
	return operand{id, b.value(id).typ()}
}

// pair takes and fetches such an operand.
func (b *body) pair(r *record) *ir.Value { return b.fetch(b.named(r)) }

// plain takes an operand whose type is known.
func (b *body) plain(r *record, t *ir.Type) *ir.Value { return b.fetch(operand{b.relative(r), t}) }

// fetch returns an operand's value, or a stand-in that has no use list.
func (b *body) fetch(x operand) *ir.Value {
	if x.id >= b.nextID() {
		if b.standIns == nil {
			b.standIns = map[*ir.Value]uint64{}
		}
		standIn := &ir.Value{Type: x.typ}
		b.standIns[standIn] = x.id
		return standIn
	}
	return mustHave(b.expand(b.use(x.id)), x.typ)
}

// expand returns an entry's value. For an old expression it makes instructions, to go before the one that is being read.
func (b *body) expand(v value) *ir.Value {
	switch {
	case v.source == nil:
		return v.made
	case v.source.old == nil:
		return v.constant()
	}
	e := v.source.old.Expr
	e.Args = nil
	for _, id := range v.source.old.operands {
		e.Args = append(e.Args, b.expand(b.value(id)))
	}
	settleType(&e)
	b.expanded = append(b.expanded, e.Instr(b.f))
	return b.expanded[len(b.expanded)-1]
}

// pairs appends up to n operands.
func (b *body) pairs(args []*ir.Value, r *record, n uint64) []*ir.Value {
	for ; n > 0 && r.more(); n-- {
		args = append(args, b.pair(r))
	}
	return args
}

func (b *body) addSuccs(v *ir.Value, blocks []uint64) *ir.Value {
	for _, n := range blocks {
		v.AddSucc(b.blockAt(n))
	}
	return v
}

// instruction returns nil for a call that has become a debug record. The verifier checks the types that building does not need.
func (b *body) instruction(r *record) *ir.Value {
	switch r.code {
	case instrBinary:
		x := b.pair(r)
		y, op := b.plain(r, x.Type), binaryOp(r.next(), x.Type)
		return withFlags(b.f.NewInstr(op, x.Type, x, y), r)
	case instrUnary:
		x := b.pair(r)
		r.next()
		return withFlags(b.f.NewInstr(ir.OpFNeg, x.Type, x), r)
	case instrFreeze:
		return b.computation(ir.OpFreeze, nil, b.pair(r))
	case instrCast:
		x, t, op := b.pair(r), b.valueType(r), at(castOps[:], r.next(), "cast")
		return withFlags(b.f.NewInstr(op, t, x), r)
	case instrCompare:
		x := b.pair(r)
		y := b.plain(r, x.Type)
		op, pred := predicate(r.next())
		v := b.f.NewInstr(op, x.Type.WithBits(1), x, y)
		v.SetPred(pred)
		return withFlags(v, r)
	case instrSelect:
		x, y, condition := b.named(r), b.relative(r), b.pair(r)
		return withFlags(b.f.NewInstr(ir.OpSelect, x.typ, condition, b.fetch(x), b.fetch(operand{y, x.typ})), r)
	case instrGEP:
		flags, elem := flagsOf(ir.OpGEP, r.next()), b.valueType(r)
		b.args = b.pairs(b.args[:0], r, math.MaxUint64)
		return b.computation(ir.OpGEP, elem, b.args...).SetFlags(flags)
	case instrPhi:
		return b.phi(r)
	case instrVAArg:
		list := b.plain(r, b.valueType(r))
		return b.f.NewInstr(ir.OpVAArg, b.valueType(r), list)
	case instrExtractElement, instrInsertElement, instrShuffle:
		return b.vectorInstr(r)
	case instrExtractValue, instrInsertValue:
		return b.memberInstr(r)
	case instrAlloca:
		return b.alloca(r)
	case instrLoad, instrAtomicLoad, instrStore, instrAtomicStore, instrFence, instrCmpXchg, instrAtomicRMW:
		return b.memoryInstr(r)
	case instrCall, instrInvoke, instrCallBr:
		return b.call(r)
	case instrLandingPad:
		return b.landingPad(r)
	case instrCatchPad, instrCleanupPad, instrCatchSwitch, instrCatchRet, instrCleanupRet:
		return b.exceptionInstr(r)
	}
	return b.terminator(r)
}

// withFlags takes the flags that may end a record.
func withFlags(v *ir.Value, r *record) *ir.Value { return v.SetFlags(flagsOf(v.Op, r.optional())) }

// computation makes an instruction whose type follows from its operands.
func (b *body) computation(op ir.Op, elem *ir.Type, args ...*ir.Value) *ir.Value {
	e := upgrade.Expr{Op: op, Elem: elem, Args: args}
	settleType(&e)
	return e.Instr(b.f)
}

func (b *body) phi(r *record) *ir.Value {
	v := b.f.NewInstr(ir.OpPhi, b.valueType(r))
	for len(r.ops) > 1 {
		v.AddIncoming(b.fetch(operand{b.nextID() - uint64(signedOf(r.next())), v.Type}), b.blockAt(r.next()))
		if len(b.expanded) > 0 {
			b.fixups, b.expanded = append(b.fixups, upgrade.OnEdge(v, b.expanded)), b.expanded[:0]
		}
	}
	return withFlags(v, r)
}

func (b *body) vectorInstr(r *record) *ir.Value {
	x := b.pair(r)
	switch {
	case !x.Type.IsVector():
		damaged("an operand is no vector")
	case r.code == instrExtractElement:
		return b.computation(ir.OpExtractElement, nil, x, b.pair(r))
	case r.code == instrInsertElement:
		return b.computation(ir.OpInsertElement, nil, x, b.plain(r, x.Type.Elem), b.pair(r))
	}
	return b.computation(ir.OpShuffleVector, nil, x, b.plain(r, x.Type), b.pair(r))
}

func (b *body) memberInstr(r *record) (v *ir.Value) {
	x := b.pair(r)
	if r.code == instrInsertValue {
		v = b.f.NewInstr(ir.OpInsertValue, x.Type, x, b.pair(r))
	}
	member, path := x.Type, make([]int, 0, 4)
	for first := true; first || r.more(); first = false {
		index := bounded(r.next(), math.MaxUint32)
		if !member.IsAggregate() || uint(index) >= uint(member.NumMembers()) {
			damaged("there is no such member")
		}
		member, path = member.Member(index), append(path, index)
	}
	if v == nil {
		v = b.f.NewInstr(ir.OpExtractValue, member, x)
	}
	v.SetIndices(path)
	return v
}

func flagIf(set uint64, flag ir.Flags) ir.Flags {
	if set == 0 {
		return 0
	}
	return flag
}

func (b *body) alloca(r *record) *ir.Value {
	t, countType := b.valueType(r), b.valueType(r)
	count, bits, space := b.fetch(operand{r.next(), countType}), r.next(), uint64(b.stated.AllocaSpace)
	if r.more() {
		space = r.next()
	}
	v := b.f.NewInstr(ir.OpAlloca, b.pointer(space), count)
	v.SetElemType(t)
	return v.SetAlign(alignment(bits&31 | bits>>8&7<<5)).SetFlags(flagIf(bits&allocaInAlloca, ir.InAlloca) | flagIf(bits&allocaSwiftError, ir.SwiftError))
}

func ordering(r *record) ir.Ordering {
	return ir.Unordered + ir.Ordering(bounded(r.next()-uint64(ir.Unordered), uint64(ir.SeqCst-ir.Unordered)))
}

// atomically takes an ordering and a scope, and the ordering of a cmpxchg that fails.
func (b *body) atomically(v *ir.Value, r *record) *ir.Value {
	success, scope, failure := ordering(r), at(b.syncScopes, r.next(), "synchronisation scope"), ir.NotAtomic
	if v.Op == ir.OpCmpXchg {
		failure = ordering(r)
	}
	v.SetAtomic(success, failure, scope)
	return v
}

func (b *body) memoryInstr(r *record) (v *ir.Value) {
	switch r.code {
	case instrFence:
		return b.atomically(b.f.NewInstr(ir.OpFence, b.m.Void()), r)
	case instrCmpXchg:
		address, expected := b.pair(r), b.pair(r)
		v = b.f.NewInstr(ir.OpCmpXchg, b.m.Struct(false, expected.Type, b.m.Bool()), address, expected, b.plain(r, expected.Type))
		b.atomically(v.SetFlags(flagIf(r.next(), ir.Volatile)), r)
		return v.AddFlags(flagIf(r.optional(), ir.Weak)).SetAlign(alignment(r.optional()))
	case instrAtomicRMW:
		address, x := b.pair(r), b.pair(r)
		v = b.f.NewInstr(ir.OpAtomicRMW, x.Type, address, x)
		v.SetRMW(ir.RMW(bounded(r.next(), uint64(ir.NumRMWs-1))))
		return b.atomically(v.SetFlags(flagIf(r.next(), ir.Volatile)), r).SetAlign(alignment(r.optional()))
	case instrLoad, instrAtomicLoad:
		address := b.pair(r)
		v = b.f.NewInstr(ir.OpLoad, b.valueType(r), address)
	default:
		address := b.named(r)
		v = b.f.NewInstr(ir.OpStore, b.m.Void(), b.pair(r), b.fetch(address))
	}
	if v.SetAlign(alignment(r.next())).SetFlags(flagIf(r.next(), ir.Volatile)); r.code == instrAtomicLoad || r.code == instrAtomicStore {
		b.atomically(v, r)
	}
	return v
}

func (b *body) terminator(r *record) *ir.Value {
	void := b.m.Void()
	switch r.code {
	case instrRet:
		if !r.more() {
			return b.f.NewInstr(ir.OpRet, void)
		}
		return b.f.NewInstr(ir.OpRet, void, b.pair(r))
	case instrBr:
		if len(r.ops) == 1 {
			return b.addSuccs(b.f.NewInstr(ir.OpBr, void), r.ops)
		}
		targets := r.take(2)
		return b.addSuccs(b.f.NewInstr(ir.OpCondBr, void, b.plain(r, b.m.Bool())), targets)
	case instrSwitch:
		t := b.valueType(r)
		v := b.addSuccs(b.f.NewInstr(ir.OpSwitch, void, b.plain(r, t)), r.take(1))
		for r.more() {
			v.AddCase(mustHave(b.constant(r.next()), t), b.blockAt(r.next()))
		}
		return v
	case instrIndirectBr:
		v := b.f.NewInstr(ir.OpIndirectBr, void, b.plain(r, b.valueType(r)))
		return b.addSuccs(v, r.ops)
	case instrResume:
		return b.f.NewInstr(ir.OpResume, void, b.pair(r))
	case instrUnreachable:
		return b.f.NewInstr(ir.OpUnreachable, void)
	}
	fail("the bitcode has an instruction that gyre does not know (record %d)", r.code)
	return nil
}

func (b *body) landingPad(r *record) *ir.Value {
	t, flags := b.valueType(r), flagIf(r.next(), ir.Cleanup)
	b.args = b.args[:0]
	for n := r.next(); n > 0; n-- {
		isFilter, clause := bounded(r.next(), 1) == 1, b.constant(b.named(r).id)
		if isFilter != (clause.Type.Kind == ir.ArrayKind) {
			invalid("a filter takes an array, and a catch does not")
		}
		b.args = append(b.args, clause)
	}
	return b.f.NewInstr(ir.OpLandingPad, t, b.args...).SetFlags(flags)
}

func (b *body) exceptionInstr(r *record) (v *ir.Value) {
	token := b.m.Primitive(ir.TokenKind)
	switch pad := b.plain(r, token); r.code {
	case instrCatchPad:
		return b.f.NewInstr(ir.OpCatchPad, token, b.pairs([]*ir.Value{pad}, r, r.next())...)
	case instrCleanupPad:
		return b.f.NewInstr(ir.OpCleanupPad, token, b.pairs([]*ir.Value{pad}, r, r.next())...)
	case instrCatchRet:
		return b.addSuccs(b.f.NewInstr(ir.OpCatchRet, b.m.Void(), pad), r.take(1))
	case instrCleanupRet:
		v = b.f.NewInstr(ir.OpCleanupRet, b.m.Void(), pad)
	default:
		v = b.addSuccs(b.f.NewInstr(ir.OpCatchSwitch, token, pad), r.take(r.next()))
	}
	if r.more() {
		return b.addSuccs(v, r.take(1))
	}
	return v.SetFlags(ir.UnwindToCaller & v.Op.AllowedFlags())
}
