package indvars

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

const (
	// maxWidened is the most instructions that are widened along with one counter.
	maxWidened = 256
	// maxIndexDepth bounds the steps from arithmetic that is no recurrence to its extension, and maxSearched all the steps that are tried for a counter.
	maxIndexDepth, maxSearched = 8, 4 * maxWidened
)

// A widening is the plan to compute a counter, and what follows from it, in a wider type.
//
//	%i = phi i32 [0, …], [%i.next, …]        %w = phi i64 [0, …], [%w.next, …]
//	%x = sext i32 %i to i64             =>   (%w in place of %x)
//	%i.next = add nsw i32 %i, 1              %w.next = add nsw i64 %w, 1
//
// Each wide value is the extension of its narrow one wherever that is not poison: either scalar evolution gives both
// the same expression, or the narrow one has the no-wrap flag that suits the extension.
type widening struct {
	*simplifier
	t     *ir.Type
	defs  []*wideDef // the phi first, and each after the one that it comes from
	byDef map[*ir.Value]*wideDef

	searched int
}

// A wideDef is a narrow instruction whose extension is to be computed directly.
type wideDef struct {
	narrow, wide *ir.Value
	expr         *scev.Expr // of the extension
	signed       bool       // which extension that is
	either       bool       // it is the other as well
	operands     [2]bool    // whether each operand is extended with its sign
	flags        ir.Flags
	absorbed     []*ir.Value // the extensions and comparisons that can use the wide value
}

// widenCounters widens each counter that the loop extends, and reports whether there was one.
func (z *simplifier) widenCounters() bool {
	var plans []*widening
	claimed := map[*ir.Value]bool{}
	for phi := range z.loop.Header.Phis() {
		if !phi.Type.IsInt() || phi.Type.Bits >= z.f.Module().Layout.WidestLegalInt() || !z.s.Of(phi).IsAffine(z.loop) {
			continue
		}
		if t, signed := z.wantedExtension(phi); t != nil {
			if w := z.planWidening(phi, t, signed, claimed); w != nil {
				plans = append(plans, w)
			}
		}
	}
	for _, w := range plans {
		w.build()
	}
	for _, w := range plans {
		w.retire()
	}
	z.scopeBlock = nil
	z.count("counters widened", len(plans))
	return len(plans) > 0
}

// wantedExtension returns the widest legal type that a counter, or arithmetic on it, is extended to.
func (z *simplifier) wantedExtension(phi *ir.Value) (t *ir.Type, signed bool) {
	list := append(make([]*ir.Value, 0, 16), phi)
	for i := 0; i < len(list); i++ {
		for user := range list[i].Users() {
			switch {
			case !z.loop.Contains(user.Block()):
			case user.Op == ir.OpSExt || user.Op == ir.OpZExt:
				if z.worthWidening(user) && (t == nil || user.Type.Bits >= t.Bits) {
					t, signed = user.Type, signed && user.Type == t || user.Op == ir.OpSExt
				}
			case !isWidenable(user) || len(list) == maxWidened || slices.Contains(list, user):
			case z.s.Of(user).IsAffine(z.loop) || neverWraps(user):
				list = append(list, user)
			}
		}
	}
	return t, signed
}

func (z *simplifier) worthWidening(ext *ir.Value) bool {
	cost := func(t *ir.Type) target.Cost { return z.f.Target.OpCost(ir.OpAdd, t, nil, target.Time) }
	return z.f.Module().Layout.IsLegalInt(ext.Type.Bits) && cost(ext.Type) <= cost(ext.Arg(0).Type)
}

func isWidenable(v *ir.Value) bool {
	return v.Op == ir.OpAdd || v.Op == ir.OpSub || v.Op == ir.OpMul || v.Has(ir.Disjoint) ||
		v.Op == ir.OpShl && v.Arg(1).Op == ir.OpInt && v.Arg(1).Int().Clamp(v.Type.Bits) < v.Type.Bits
}

// neverWraps reports whether an operation's flags let an extension of one kind or the other be moved to its operands.
func neverWraps(v *ir.Value) bool { return v.Has(ir.NSW) || v.Has(ir.NUW) || v.Has(ir.Disjoint) }

func (z *simplifier) planWidening(phi *ir.Value, t *ir.Type, signed bool, claimed map[*ir.Value]bool) *widening {
	w := &widening{simplifier: z, t: t, byDef: map[*ir.Value]*wideDef{}}
	if !z.s.Extended(phi, t, signed).IsAffine(z.loop) {
		signed = !signed
	}
	root := &wideDef{narrow: phi, expr: z.s.Extended(phi, t, signed), signed: signed}
	if !root.expr.IsAffine(z.loop) {
		return nil
	}
	w.add(root)
	extensions := 0
	for i := 0; i < len(w.defs); i++ {
		def := w.defs[i]
		for user := range def.narrow.Users() {
			switch {
			case claimed[user] || w.byDef[user] != nil || !z.loop.Contains(user.Block()) || slices.Contains(def.absorbed, user):
			case w.absorbs(def, user):
				def.absorbed = append(def.absorbed, user)
				if user.Op != ir.OpICmp {
					extensions++
				}
			case isWidenable(user) && len(w.defs) < maxWidened:
				w.planArithmetic(def, user)
			}
		}
	}
	// If the narrow increment cannot be widened, as when it wraps on the last trip, a constant step gets one of its own.
	next := w.byDef[phi.ArgFrom(z.loop.Latch())]
	if extensions == 0 || !root.expr.Step().IsConst() && (next == nil || next.expr != z.s.PostIncrement(root.expr, z.loop)) {
		return nil
	}
	for _, def := range w.defs {
		claimed[def.narrow] = true
		for _, user := range def.absorbed {
			claimed[user] = true
		}
	}
	return w
}

func (w *widening) add(def *wideDef) {
	def.either = w.s.Range(w.s.Of(def.narrow)).IsNonNegative() || w.s.Extended(def.narrow, w.t, !def.signed) == def.expr
	w.defs, w.byDef[def.narrow] = append(w.defs, def), def
}

// absorbs reports whether an extension or a comparison can take the wide value in place of the narrow one.
func (w *widening) absorbs(def *wideDef, user *ir.Value) bool {
	var signed bool
	switch user.Op {
	case ir.OpSExt, ir.OpZExt:
		signed = user.Op == ir.OpSExt
	case ir.OpICmp:
		signed = user.Pred().IsSigned()
	default:
		return false
	}
	// Sign extension keeps the unsigned order too. And of a value that is not negative, both extensions are the same.
	suits := signed == def.signed || user.Op == ir.OpICmp && !signed
	return suits || def.either || user.Has(ir.NonNeg) || w.nonNegative(w.at(user), w.s.Of(def.narrow))
}

// planArithmetic adds an operation on a widened value, if extending it is the same as extending its operands.
func (w *widening) planArithmetic(from *wideDef, v *ir.Value) {
	s := w.s
	if !s.Of(v).IsRec(w.loop) && !w.onlyExtended(v, maxIndexDepth) {
		return
	}
	widened := target.OperationOf(v)
	widened.Type = w.t
	if !w.f.Target.CanAdd(w.f.Func, widened) {
		return
	}
	for _, signed := range [...]bool{from.signed, !from.signed} {
		def := &wideDef{narrow: v, expr: s.Extended(v, w.t, signed), signed: signed}
		for _, otherSigned := range [...]bool{signed, !signed} {
			var ops [2]*scev.Expr
			for i, arg := range v.Args() {
				def.operands[i], ops[i] = otherSigned, s.Extended(arg, w.t, otherSigned)
				if arg == from.narrow {
					def.operands[i], ops[i] = from.signed, from.expr
				}
			}
			if s.Binary(wideOp(v), ops[0], ops[1]) != def.expr {
				continue
			}
			// What does not wrap in the narrow type does not in the wide one, if its operands are read the same way.
			if def.operands == [2]bool{signed, signed} && (v.Has(flagFor(signed)) || v.Has(ir.Disjoint)) {
				def.flags = flagFor(signed)
			}
			w.add(def)
			return
		}
	}
	// Scalar evolution flattens a sum or a product, and may then not know that this one step of it does not wrap. The flag says so.
	for _, signed := range [...]bool{from.signed, !from.signed} {
		if (signed == from.signed || from.either) && (v.Has(flagFor(signed)) || v.Has(ir.Disjoint)) {
			expr := s.Binary(wideOp(v), w.extension(v.Arg(0), signed), w.extension(v.Arg(1), signed))
			w.add(&wideDef{narrow: v, expr: expr, signed: signed, operands: [2]bool{signed, signed}, flags: flagFor(signed)})
			return
		}
	}
}

// extension returns the expression of a narrow value's extension.
func (w *widening) extension(v *ir.Value, signed bool) *scev.Expr {
	if def := w.byDef[v]; def != nil && (def.signed == signed || def.either) {
		return def.expr
	}
	return w.s.Extended(v, w.t, signed)
}

func flagFor(signed bool) ir.Flags {
	if signed {
		return ir.NSW
	}
	return ir.NUW
}

// onlyExtended reports whether v serves only to be extended to the wide type, at once or after some more steps that can be widened too.
func (w *widening) onlyExtended(v *ir.Value, steps int) bool {
	// An operand that is loaded, say, would need an extension of its own in the loop, for the one that is saved.
	isFree := func(arg *ir.Value) bool {
		return !w.loop.Defines(arg) || w.byDef[arg] != nil || isWidenable(arg) && neverWraps(arg)
	}
	return v.IsUsed() && ir.All(v.Users(), func(user *ir.Value) bool {
		if user.Op == ir.OpSExt || user.Op == ir.OpZExt {
			return user.Type == w.t
		}
		w.searched++
		isStep := isWidenable(user) && neverWraps(user) && w.loop.Contains(user.Block()) && user.AllArgs(isFree) && v.AllArgs(isFree)
		return isStep && steps > 0 && w.searched < maxSearched && w.onlyExtended(user, steps-1)
	})
}

// wideOp returns the operation of a wide instruction. A disjoint or is an addition, and its extended operands need not be disjoint.
func wideOp(v *ir.Value) ir.Op {
	if v.Op == ir.OpOr {
		return ir.OpAdd
	}
	return v.Op
}

// build makes the wide instructions beside the narrow ones, and moves the extensions and comparisons over.
func (w *widening) build() {
	l, root := w.loop, w.defs[0]
	start := w.extend(root.narrow.ArgFrom(l.Preheader()), w.t, root.signed, w.entry())
	root.wide = l.Header.NewPhi(w.t).NameAfter(root.narrow, ".wide")
	root.wide.Loc = root.narrow.Loc
	for _, def := range w.defs[1:] {
		v := def.narrow
		x, y := w.operand(v, 0, def.operands[0]), w.operand(v, 1, def.operands[1])
		def.wide = ir.Before(v).Binary(wideOp(v), def.flags, x, y).NameAfter(v, ".wide")
	}
	root.wide.AddIncoming(start, l.Preheader())
	root.wide.AddIncoming(w.next(), l.Latch())
	for _, def := range w.defs {
		for _, user := range def.absorbed {
			switch {
			case user.IsErased():
			case user.Op == ir.OpICmp:
				signed := def.signed || user.Pred().IsSigned()
				x, y := w.comparand(user, 0, def, signed), w.comparand(user, 1, def, signed)
				user.Replace(ir.Before(user).Cmp(user.Pred(), x, y))
			default:
				user.Replace(ir.Before(user).Resize(def.wide, user.Type, user.Op == ir.OpSExt))
			}
		}
	}
}

// next returns the wide counter's next value.
func (w *widening) next() *ir.Value {
	root, latch := w.defs[0], w.loop.Latch()
	narrow := root.narrow.ArgFrom(latch)
	if def := w.byDef[narrow]; def != nil && def.expr == w.s.PostIncrement(root.expr, w.loop) {
		return def.wide
	}
	at := latch.Term()
	if w.loop.Owns(narrow.Block()) && narrow.Op != ir.OpPhi {
		at = narrow
	}
	wide := ir.Before(at).Add(root.wide, w.t.Const(root.expr.Step().Int)).NameAfter(root.wide, ".next")
	if at == narrow && w.byDef[narrow] == nil {
		w.defs = append(w.defs, &wideDef{narrow: narrow, wide: wide})
	}
	return wide
}

func (w *widening) comparand(cmp *ir.Value, i int, def *wideDef, signed bool) *ir.Value {
	if cmp.Arg(i) == def.narrow {
		return def.wide
	}
	return w.operand(cmp, i, signed)
}

func (w *widening) operand(user *ir.Value, i int, signed bool) *ir.Value {
	v := user.Arg(i)
	if def := w.byDef[v]; def != nil && def.wide != nil && (def.signed == signed || def.either) {
		return def.wide
	}
	return w.extend(v, w.t, signed, user)
}

// extend makes an extension for a user, outside the loops in which it is invariant.
func (z *simplifier) extend(v *ir.Value, t *ir.Type, signed bool, user *ir.Value) *ir.Value {
	switch {
	case v.Op == ir.OpInt:
		return t.Const(z.s.Resize(z.s.Of(v), t, signed).Int)
	case v.Op == ir.OpTrunc && v.Arg(0).Type == t && v.Has(flagFor(signed)):
		return v.Arg(0)
	}
	for l := z.f.Loops().Of(user.Block()); l != nil && !l.Defines(v) && l.Preheader() != nil; l = l.Parent {
		user = l.Preheader().Term()
	}
	return ir.Before(user).Resize(v, t, signed)
}

// retire gives the narrow values' remaining users the low bits of the wide ones.
func (w *widening) retire() {
	var truncs []*ir.Value
	for _, def := range w.defs {
		if def.narrow.IsErased() {
			continue // an increment that two phis share
		}
		var flags ir.Flags
		if def.either {
			flags = ir.NUW | ir.NSW
		} else if def.expr != nil {
			flags = flagFor(def.signed)
		}
		trunc := ir.After(def.wide).Op(ir.OpTrunc, flags, def.narrow.Type, def.wide)
		def.narrow.Replace(trunc)
		truncs = append(truncs, trunc)
	}
	for _, trunc := range slices.Backward(truncs) {
		if !trunc.IsErased() {
			w.sinkToExits(trunc)
			rewrite.DeleteIfDead(trunc)
		}
	}
}

// sinkToExits moves a truncation out of the loop for the users that are there.
func (w *widening) sinkToExits(trunc *ir.Value) {
	for _, phi := range trunc.UserList() {
		if phi.Op == ir.OpPhi && phi.NumArgs() == 1 && !w.loop.Contains(phi.Block()) && phi.Block().InsertionPoint() != nil {
			wide := phi.Block().NewPhi(w.t).NameAfter(phi, ".wide")
			wide.AddIncoming(trunc.Arg(0), phi.Incoming(0))
			phi.Replace(ir.After(phi).Op(ir.OpTrunc, trunc.Flags(), phi.Type, wide))
		}
	}
}
