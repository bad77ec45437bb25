package explain

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// This file models the changes of a loop's source that concern its counters: their types, their tests, and the arrays that they search.

// readOf returns the variable that a value is the content of, perhaps converted to another integer; or nil.
func readOf(v *ir.Value) *ir.Value {
	for v.Op == ir.OpZExt || v.Op == ir.OpSExt || v.Op == ir.OpTrunc {
		v = v.Arg(0)
	}
	if v.Op == ir.OpLoad && v.Address().Op == ir.OpAlloca {
		return v.Address()
	}
	return nil
}

// stepOf returns the addition or subtraction by which a store updates an integer variable, or nil.
func stepOf(store *ir.Value) *ir.Value {
	next := store.Arg(0)
	if next.Op == ir.OpTrunc {
		next = next.Arg(0)
	}
	if (next.Op == ir.OpAdd || next.Op == ir.OpSub) && next.Type.IsInt() && readOf(next.Arg(0)) == store.Address() && isPlainVariable(store.Address()) {
		return next
	}
	return nil
}

// exitTest returns the comparison at the top of the loop that keeps it going, if a variable is on its left; or nil.
func (s *site) exitTest() *ir.Value {
	if term := s.Header.Term(); term.Op == ir.OpCondBr && term.Arg(0).Op == ir.OpICmp && s.Contains(term.Succ(0)) && !s.Contains(term.Succ(1)) && readOf(term.Arg(0).Arg(0)) != nil {
		return term.Arg(0)
	}
	return nil
}

func (s *site) counterRemedies() (all []remedy) {
	f, test := s.Header.Func, s.exitTest()
	var seen []*ir.Value
	for _, store := range s.stores {
		counter, step := store.Address(), stepOf(store)
		if step == nil || slices.Contains(seen, counter) || len(seen) == maxCopies {
			continue
		}
		seen = append(seen, counter)
		isParam := ir.Any(counter.Users(), func(user *ir.Value) bool { return user.Op == ir.OpStore && user.Arg(0).Op == ir.OpParam })
		wide := f.Module().Ptr(0).IndexType()
		if counter.ElemType().Bits < wide.Bits && !isParam && steers(counter) {
			r := remedy{kind: wideCounter, scope: s.scope, words: "ptrdiff_t as the type of …", subject: s.nameOf(counter), label: fmt.Sprint("widen ", counter.ID())}
			if ir.Any(counter.Users(), func(user *ir.Value) bool { return user.Op == ir.OpLoad && !s.Defines(user) }) {
				r.scope = reach{function: f.Name()}
			}
			r.apply = func() { widen(counter, wide) }
			all = append(all, r)
		}
		if by, isConst := step.Arg(1).AsInt(); test != nil && test.Pred() == ir.NE && readOf(test.Arg(0)) == counter && isConst {
			pred, sign := ir.SLT, "<"
			if by.IsNegative() != (step.Op == ir.OpSub) {
				pred, sign = ir.SGT, ">"
			}
			if step.Type == test.Arg(0).Type && !step.Has(ir.NSW) {
				pred = pred.Unsigned()
			}
			all = append(all, remedy{kind: orderedTest, scope: s.scope, words: sign + " in place of != in its test", apply: func() { test.SetPred(pred) }})
		}
	}
	return all
}

// steers reports whether a variable goes into an index or a comparison, unlike a mere total.
func steers(variable *ir.Value) bool {
	var reaches func(v *ir.Value, depth int) bool
	reaches = func(v *ir.Value, depth int) bool {
		return depth > 0 && ir.Any(v.Users(), func(user *ir.Value) bool {
			return user.Op == ir.OpGEP || user.Op == ir.OpICmp || (user.Op.IsIntBinary() || user.Op.IsCast()) && reaches(user, depth-1)
		})
	}
	return ir.Any(variable.Users(), func(user *ir.Value) bool { return user.Op == ir.OpLoad && reaches(user, maxPath) })
}

// maxWidened bounds the walk over what is computed from a variable, which in IR that is not clang's own may go round.
const maxWidened = 1 << 14

// A widening gives a variable a wider, signed type. By C's conversions, the arithmetic that it takes part in is then done in that type.
type widening struct {
	to   *ir.Type
	wide map[*ir.Value]*ir.Value // for each value that has become wide
}

func widen(variable *ir.Value, to *ir.Type) {
	w := &widening{to, map[*ir.Value]*ir.Value{}}
	wider, users := ir.Before(variable).Alloca(to, to.Align()), variable.UserList()
	var work []*ir.Value
	for _, load := range only(users, func(user *ir.Value) bool { return user.Op == ir.OpLoad }) {
		b := ir.Before(load)
		content := b.Load(to, wider, to.Align())
		narrow := b.Cast(ir.OpTrunc, content, load.Type)
		load.Replace(narrow)
		w.wide[narrow], work = content, append(work, narrow)
	}
	// An instruction with two wide operands is met twice, and the second time sees both.
	var tests, conversions []*ir.Value
	loads := len(work)
	for i := 0; i < len(work) && i < maxWidened; i++ {
		for _, user := range work[i].UserList() {
			isShiftCount := user.Op.IsShift() && w.wide[user.Arg(0)] == nil
			switch {
			case user.Op == ir.OpICmp:
				tests = appendNew(tests, user)
			case (user.Op == ir.OpZExt || user.Op == ir.OpSExt) && user.Type == to, user.Op == ir.OpUIToFP || user.Op == ir.OpSIToFP:
				conversions = appendNew(conversions, user)
			case user.Op == ir.OpZExt || user.Op == ir.OpSExt, user.Op == ir.OpTrunc && isAssignedTo(user, variable):
				if user.Type.Bits < to.Bits {
					w.wide[user], work = w.wide[work[i]], append(work, user)
				}
			case user.Op.IsIntBinary() && !isShiftCount && user.Type.Bits < to.Bits:
				w.wide[user], work = w.arithmetic(user), append(work, user)
			case user.Op == ir.OpPhi || user.Op == ir.OpSelect:
				w.wide[user], work = w.choice(user), append(work, user)
			}
		}
	}
	for _, store := range only(users, func(user *ir.Value) bool { return !user.IsErased() && user.Op == ir.OpStore }) {
		ir.Before(store).Store(w.operand(store, 0, isSigned(variable, true)), wider, to.Align())
		store.Erase()
	}
	for _, test := range tests {
		signed := !test.Pred().IsUnsigned()
		test.ReplaceUses(ir.Before(test).Cmp(test.Pred().Signed(), w.operand(test, 0, signed), w.operand(test, 1, signed)))
	}
	for _, conversion := range conversions {
		with := w.wide[conversion.Arg(0)]
		if conversion.Type != to {
			with = ir.Before(conversion).Cast(ir.OpSIToFP, with, conversion.Type)
		}
		conversion.ReplaceUses(with)
	}
	// What still wants a narrow value gets the wide one cut down.
	for _, v := range work[loads:] {
		at := v
		if v.Op == ir.OpPhi {
			at = v.Block().FirstNonPhi()
		}
		v.ReplaceUses(ir.Before(at).Cast(ir.OpTrunc, w.wide[v], v.Type))
	}
}

func isAssignedTo(v, variable *ir.Value) bool {
	return v.OnlyUser() != nil && v.OnlyUser().Address() == variable
}

// isSigned reports how a variable was declared, or without debug info gives a guess back.
func isSigned(variable *ir.Value, guess bool) bool {
	if signed, known := signOf(declarationOf(variable).Field("type").Ref()); known {
		return signed
	}
	return guess
}

// operand returns an instruction's operand in the wide type, to which it is converted as its own type says.
func (w *widening) operand(user *ir.Value, i int, signed bool) *ir.Value {
	switch x := user.Arg(i); {
	case w.wide[x] != nil:
		return w.wide[x]
	case x.Op == ir.OpInt:
		return w.to.Const(x.Int().SExt(w.to.Bits))
	case x.Op == ir.OpLoad && x.Address().Op == ir.OpAlloca:
		signed = isSigned(x.Address(), signed)
	case x.Op.IsIntBinary():
		signed = signed || x.Has(ir.NSW)
	}
	at := user
	if user.Op == ir.OpPhi {
		at = user.Incoming(i).Term()
	}
	return ir.Before(at).Resize(user.Arg(i), w.to, signed)
}

// choice widens the result of a ?: operator.
func (w *widening) choice(v *ir.Value) *ir.Value {
	if v.Op == ir.OpSelect {
		return ir.Before(v).Select(v.Arg(0), w.operand(v, 1, true), w.operand(v, 2, true))
	}
	phi := v.Block().NewPhi(w.to)
	for i := range v.NumArgs() {
		phi.AddIncoming(w.operand(v, i, true), v.Incoming(i))
	}
	return phi
}

func (w *widening) arithmetic(v *ir.Value) *ir.Value {
	op, isUnsigned := map[ir.Op]ir.Op{ir.OpUDiv: ir.OpSDiv, ir.OpURem: ir.OpSRem, ir.OpLShr: ir.OpAShr}[v.Op]
	var flags ir.Flags
	if !isUnsigned {
		op = v.Op
	}
	if op == ir.OpAdd || op == ir.OpSub || op == ir.OpMul {
		flags, isUnsigned = ir.NSW, !v.Has(ir.NSW)
	}
	return ir.Before(v).Binary(op, flags, w.operand(v, 0, !isUnsigned), w.operand(v, 1, !isUnsigned))
}

// knownSizes offers, for a loop that may leave early, to promise that all of what it might read is there.
// That is n elements of each array that it indexes by an i < n, or those from a pointer to its end.
func (s *site) knownSizes() (all []remedy) {
	test := s.exitTest()
	if test == nil || len(s.Exiting()) == 1 || test.Arg(1).Op != ir.OpInt && !s.isFixed(readOf(test.Arg(1))) {
		return nil
	}
	counter, size := readOf(test.Arg(0)), test.Module().Ptr(0).IndexType()
	offer := func(pointer *ir.Value, length string, bytes func(ir.Builder) *ir.Value) {
		subject := fmt.Sprintf("__builtin_assume_dereferenceable(%s, %s * sizeof *%[1]s)", s.nameOf(readOf(pointer)), length)
		r := remedy{kind: knownSize, scope: s.scope, words: "… before the loop", note: "if all of that can be read", subject: subject, apply: func() {
			b := ir.Before(s.before)
			promised := []*ir.Value{s.hoisted(pointer), bytes(b)}
			b.Intrinsic(ir.Assume, test.Type.Bool(true)).AddBundle("dereferenceable", promised...)
		}}
		if !slices.ContainsFunc(all, func(other remedy) bool { return other.subject == subject }) {
			all = append(all, r)
		}
	}
	switch pred, bound := test.Pred(), test.Arg(1); {
	case bound.Type.IsPtr() && (pred == ir.ULT || pred == ir.NE):
		offer(test.Arg(0), fmt.Sprintf("(%s - %s)", s.nameOf(readOf(bound)), s.nameOf(counter)), func(b ir.Builder) *ir.Value {
			return b.Sub(b.Cast(ir.OpPtrToInt, s.hoisted(bound), size), b.Cast(ir.OpPtrToInt, s.hoisted(test.Arg(0)), size))
		})
	case pred == ir.SLT || pred == ir.ULT:
		for v := range s.Instrs() {
			if v.Op == ir.OpGEP && v.NumArgs() == 2 && readOf(v.Arg(1)) == counter && s.isFixed(readOf(v.Arg(0))) {
				offer(v.Arg(0), s.textOf(bound), func(b ir.Builder) *ir.Value {
					return b.Mul(b.Resize(s.hoisted(test.Arg(1)), size, pred.IsSigned()), size.Int(v.ElemType().Size()))
				})
			}
		}
	}
	return all
}

// isFixed reports whether there is a variable, and the loop does not change it.
func (s *site) isFixed(variable *ir.Value) bool {
	return variable != nil && isPlainVariable(variable) && !slices.ContainsFunc(s.stores, func(store *ir.Value) bool { return store.Address() == variable })
}

// textOf spells a number, or the content of a variable.
func (s *site) textOf(v *ir.Value) string {
	if v.Op == ir.OpInt {
		return v.Int().String()
	}
	return s.nameOf(readOf(v))
}
