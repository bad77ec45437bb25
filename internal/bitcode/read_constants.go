package bitcode

import (
	"fmt"
	"math/big"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// A value is one entry of the table of values.
type value struct {
	made   *ir.Value // nil for a constant that is still to be made, an old expression or an outdated intrinsic
	source *source   // nil for a local or a global
}

// A source is what is known of a constant besides its value. It starts as a record, since it may refer forwards.
type source struct {
	code    uint64
	ops     []uint64
	typ     *ir.Type
	pending bool
	size    int      // about that of its text
	old     *oldExpr // if it is no longer a constant
}

// An oldExpr is an expression that becomes instructions wherever it is used.
type oldExpr struct {
	upgrade.Expr
	operands []uint64
}

func (v value) typ() *ir.Type {
	if v.made != nil {
		return v.made.Type
	}
	return v.source.typ
}

// A scope has the values and metadata of the module, or those that a function adds to them.
type scope struct {
	*decoder
	outer      *scope
	firstValue uint64
	values     []value
	firstNode  uint64
	nodes      []entry
	made       []*ir.Node // the nodes to verify

	pool    []uint64 // the operands of records that are kept
	current record
	sources ir.Arena[source]
	depth   int
	spent   int // and not yet accounted for
}

// spend is [decoder.spend] for small amounts.
func (s *scope) spend(size int) {
	if s.spent += size; s.spent > 1<<16 {
		s.account()
	}
}

func (s *scope) account() {
	s.decoder.spend(s.spent)
	s.spent = 0
}

func mustHave(v *ir.Value, t *ir.Type) *ir.Value {
	if v.Type != t {
		invalid("a value has type %v, but %v is expected", v.Type, t)
	}
	return v
}

func (s *scope) readConstants(c *cursor) {
	t := s.m.Int(32)
	for r := range c.records(&s.current, &s.pool) {
		if r.code == constSetType {
			t = s.valueType(r)
			continue
		}
		from := s.sources.New()
		from.code, from.ops, from.typ, from.pending = r.code, r.ops, t, true
		s.values = append(s.values, value{source: from})
	}
}

// settleConstants makes the constants from a place in the scope's own table onwards.
func (s *scope) settleConstants(from int) {
	for i := from; i < len(s.values); i++ {
		s.value(s.firstValue + uint64(i))
	}
	s.account()
}

// value returns an entry of the table, with its constant made.
func (s *scope) value(id uint64) value {
	if id < s.firstValue {
		return s.outer.values[id]
	}
	v := at(s.values, id-s.firstValue, "value")
	if v.made != nil || !v.source.pending {
		return v
	}
	if s.depth++; s.depth > asm.MaxDepth {
		fail("a constant holds itself, or is nested more than %d deep", asm.MaxDepth)
	}
	v.source.size = 1 + len(v.source.ops) + v.source.typ.Scalar().Bits/8
	s.spend(v.source.size)
	if v.made = s.makeConstant(v.source); v.made != nil && v.made.Op != ir.OpAsm {
		mustHave(v.made, v.source.typ)
	}
	s.values[id-s.firstValue], v.source.pending = v, false
	s.depth--
	return v
}

// use is value for an operand, which counts as if it were written out.
func (s *scope) use(id uint64) value {
	v := s.value(id)
	if v.source != nil {
		s.spend(v.source.size)
	}
	return v
}

// constant returns a value where nothing but a constant will do.
func (s *scope) constant(id uint64) *ir.Value { return s.use(id).constant() }

func (v value) constant() *ir.Value {
	switch {
	case v.made == nil && v.source.old != nil:
		invalid("%v is no longer a constant expression, and here nothing can stand in for it", v.source.old.Op)
	case v.made == nil:
		invalid("an outdated intrinsic can only be called")
	case !v.made.IsConst():
		invalid("expected a constant")
	}
	return v.made
}

// part returns an operand of a constant that is being made.
func (s *scope) part(whole *source, id uint64) value {
	v := s.use(id)
	if v.source != nil {
		whole.size += v.source.size
	}
	return v
}

// makeConstant returns nil for an old expression.
func (s *scope) makeConstant(from *source) *ir.Value {
	r, t := &record{code: from.code, ops: from.ops}, from.typ
	if !t.CanBeResult() || r.code == constNull && t.Kind == ir.X86AMXKind {
		invalid("a constant cannot have type %v", t)
	}
	switch r.code {
	case constNull:
		return t.Zero()
	case constUndef:
		return t.Undef()
	case constPoison:
		return t.Poison()
	case constInt, constWideInt, constFloat:
		return t.Const(numberBits(r, t.Scalar()))
	case constString:
		return s.m.Bytes(r.rest())
	case constCString:
		return s.m.Bytes(r.rest() + "\x00")
	case constAggregate, constData:
		return s.aggregate(from)
	case constBlockAddress, constDSOLocal, constNoCFI:
		return s.addressConstant(r)
	case constAsm:
		r.next()
		bits := r.next()
		return s.m.InlineAsm(ir.Asm{
			SideEffect: bits&1 != 0, AlignStack: bits&2 != 0, Intel: bits&4 != 0, Unwind: bits&8 != 0,
			Text: characters(r.take(r.next())), Constraints: characters(r.take(r.next())),
		})
	case constPtrAuth, constPtrAuthLonger:
		signed := ir.PtrAuth(s.parts(from))
		if signed == nil {
			invalid("ptrauth takes a pointer, an i32 key, and optionally an i64 discriminator and an address")
		}
		return signed
	}
	return s.expression(from, r)
}

func numberBits(r *record, t *ir.Type) apint.Int {
	switch {
	case t.IsInt() && r.code == constInt:
		return apint.Signed(t.Bits, signedOf(r.next()))
	case t.IsInt() && r.code == constWideInt:
		return wideInt(r.ops, t.Bits)
	case !t.IsFloat() || r.code != constFloat:
		damaged("a constant does not suit its type")
	case t.Bits <= 64:
		return apint.New(t.Bits, r.next())
	}
	low, high, shift := new(big.Int).SetUint64(r.next()), new(big.Int).SetUint64(r.next()), uint(64)
	if t.Kind == ir.X86FP80Kind {
		low, high, shift = high, low, 16
	}
	return apint.FromBig(t.Bits, low.Or(low, high.Lsh(high, shift)))
}

// parts returns the constants that a record of nothing but their ids names.
func (s *scope) parts(from *source) []*ir.Value {
	parts := make([]*ir.Value, len(from.ops))
	for i, id := range from.ops {
		parts[i] = s.part(from, id).constant()
	}
	return parts
}

func (s *scope) aggregate(from *source) *ir.Value {
	t := from.typ
	switch {
	case !t.IsAggregate() && !t.IsFixedVector() || len(from.ops) != t.NumMembers():
		damaged("a constant does not suit its type")
	case len(from.ops) == 0 && t.Kind == ir.ArrayKind:
		return t.Poison()
	case from.code == constData:
		return numbers(t, from.ops)
	}
	members := s.parts(from)
	for i, member := range members {
		mustHave(member, t.Member(i))
	}
	return t.Aggregate(members...)
}

// numbers returns an array or vector whose record holds its members in place.
func numbers(t *ir.Type, ops []uint64) *ir.Value {
	if t.Elem == nil || t.Elem.Bits == 0 || t.Elem.Bits > 64 {
		damaged("a constant does not suit its type")
	}
	if t.Columns() != nil {
		cells := make(ir.Cells, 0, len(ops)*((t.Elem.Bits+7)/8)+8)
		for _, op := range ops {
			cells = cells.Append(apint.New(t.Elem.Bits, op))
		}
		return t.Table(cells)
	}
	members := make([]*ir.Value, len(ops))
	for i, op := range ops {
		members[i] = t.Elem.Const(apint.New(t.Elem.Bits, op))
	}
	return t.Aggregate(members...)
}

func (s *scope) addressConstant(r *record) *ir.Value {
	if r.code == constBlockAddress {
		def, index := s.addressed(r)
		if s.outer == nil {
			def.pin(index)
		}
		if def.addresses[index] == nil {
			damaged("a blockaddress comes after a function's instructions")
		}
		return def.addresses[index]
	}
	r.next()
	g := at(s.globals, r.next(), "global")
	switch {
	case g.Global == nil:
		invalid("an outdated intrinsic can only be called")
	case r.code == constNoCFI:
		return ir.Wrapper(ir.OpNoCFI, g.Value)
	case g.ValueType.Kind != ir.FuncKind:
		invalid("dso_local_equivalent needs a function")
	}
	return ir.Wrapper(ir.OpDSOLocalEquivalent, g.Value)
}

func flagsOf(op ir.Op, bits uint64) (flags ir.Flags) {
	if bits == 0 {
		return 0
	}
	for i, flag := range flagBitsOf(op) {
		if bits>>i&1 != 0 {
			flags |= flag
		}
	}
	if flags&allFast != 0 {
		return ir.FastMath
	}
	return flags
}

func binaryOp(code uint64, t *ir.Type) ir.Op {
	ops := intOps[:]
	if t.Scalar().IsFloat() {
		ops = floatOps[:]
	}
	op := at(ops, code, "operation")
	if !op.IsBinary() {
		damaged("there is no such operation")
	}
	return op
}

func predicate(code uint64) (ir.Op, ir.Pred) {
	if code < firstIntPred {
		return ir.OpFCmp, ir.Pred(bounded(code, uint64(ir.FTrue)))
	}
	return ir.OpICmp, at(ir.IntPreds[:], code-firstIntPred, "predicate")
}

// typedID takes an operand where the record also has its type.
func typedID(r *record) uint64 {
	r.next()
	return r.next()
}

func (s *scope) expression(from *source, r *record) *ir.Value {
	e := s.expressionRecord(r, from.typ)
	isConstant := e.Op.HasConstantForm()
	for _, id := range e.operands {
		if v := s.part(from, id); v.made == nil && v.source.old != nil {
			isConstant = false
		} else {
			e.Args = append(e.Args, v.constant())
		}
	}
	if !isConstant {
		const instrCost = 200
		from.old, from.size = e, from.size+instrCost
		return nil
	}
	settleType(&e.Expr)
	c, err := e.Constant()
	check(err)
	return c
}

func settleType(e *upgrade.Expr) {
	if e.Type = e.ResultType(); e.Type == nil {
		invalid("wrong operands for %v", e.Op)
	}
}

func (s *scope) expressionRecord(r *record, t *ir.Type) *oldExpr {
	e := &oldExpr{Expr: upgrade.Expr{Type: t}}
	switch r.code {
	case constBinary:
		e.Op, e.operands = binaryOp(r.next(), t), r.take(2)
		e.Flags = flagsOf(e.Op, r.optional())
	case constUnary:
		e.Op, e.operands = ir.OpFNeg, []uint64{typedID(r)}
	case constCast:
		e.Op, e.operands = at(castOps[:], r.next(), "cast"), []uint64{typedID(r)}
	case constSelect:
		e.Op, e.operands = ir.OpSelect, r.take(3)
	case constExtractElement:
		e.Op, e.operands = ir.OpExtractElement, []uint64{typedID(r), typedID(r)}
	case constInsertElement:
		e.Op, e.operands = ir.OpInsertElement, []uint64{r.next(), r.next(), typedID(r)}
	case constShuffle:
		e.Op, e.operands = ir.OpShuffleVector, r.take(3)
	case constShuffleTyped:
		e.Op, e.operands = ir.OpShuffleVector, r.take(4)[1:]
	case constCompare:
		e.operands = r.take(3)[1:]
		e.Op, e.Pred = predicate(r.next())
	case constOldGEP, constOldInBoundsGEP, constOldInRangeGEP, constInRangeGEP, constGEP:
		s.gepRecord(e, r)
	default:
		fail("the bitcode has a constant that gyre does not know (record %d)", r.code)
	}
	return e
}

func (s *scope) gepRecord(e *oldExpr, r *record) {
	e.Op, e.Elem = ir.OpGEP, s.valueType(r)
	flags := bit(r.code == constOldInBoundsGEP)
	switch r.code {
	case constOldInRangeGEP:
		both := r.next()
		if flags = both & 1; both>>1+1 < uint64(len(r.ops)/2) {
			e.Marked = int(both>>1 + 1)
		}
	case constInRangeGEP:
		flags = r.next()
		first, end := bounds(r, r.next())
		if !first.IsInt64() || !end.IsInt64() || !first.SLT(end) {
			invalid("inrange needs a start and a larger end")
		}
		e.InRange = fmt.Sprintf("%d, %d", first.Int64(), end.Int64())
	case constGEP:
		flags = r.next()
	}
	for e.Flags = flagsOf(ir.OpGEP, flags); r.more(); {
		e.operands = append(e.operands, typedID(r))
	}
}
