package rules

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxSlots  = 12 // names in a rule
	maxPlaces = 20 // nodes in a pattern
	rootSlot  = 1
)

// A Rule is one rewrite. Its fields are read-only.
type Rule struct {
	Text                            string
	Pattern, Replacement, Condition *Node

	steps []*Node // the pattern in preorder
	price int     // how many of the matched instructions must die
}

// A Set is the rules of some files, which are read when they are first needed. Earlier rules are tried first.
type Set struct {
	Files fs.FS // each *.rules in it is read, in the order of their names

	once   sync.Once
	rules  []*Rule
	byRoot [int(ir.NumOps) + int(ir.NumIntrinsics)][]entry
}

// An entry lets most rules be rejected without leaving the table.
type entry struct {
	shapes [3]shape
	preds  PredSet
	needs  trait
	rule   *Rule
}

// A trait is something that is quickly seen of an instruction's first two operands.
type trait uint8

const (
	twins   trait = 1 << iota // they are one value
	boolean                   // the second is a boolean
)

func traitsOf(args []*ir.Value) (traits trait) {
	if len(args) > 1 && args[0] == args[1] {
		traits |= twins
	}
	if len(args) > 1 && args[1].Type.Scalar().IsBool() {
		traits |= boolean
	}
	return traits
}

func (r *Rule) needs() (traits trait) {
	root := r.Pattern
	if len(root.Args) != 2 || root.Op == ir.OpCall {
		return 0
	}
	x, y := root.Args[0], root.Args[1]
	if x.Slot != 0 && x.Slot == y.Slot {
		traits |= twins
	}
	isOperand := func(n *Node) bool { return n.Slot != 0 && (n.Slot == x.Slot || n.Slot == y.Slot) }
	if c := r.Condition; y.IsBool() || root.Op.IsCompare() && isOperand(r.Replacement) || c != nil && c.function == isBool && isOperand(c.Args[0]) {
		traits |= boolean
	}
	return traits
}

// A shape is a set of the coarse kinds that an operand may be of.
type shape uint64

const (
	zeroShape shape = 1 << (59 + iota)
	negativeShape
	integerShape
	constantShape
	otherShape
	anyShape = ^shape(0)
)

func shapeOf(v *ir.Value) shape {
	switch {
	case v.Op == ir.OpOr && v.Has(ir.Disjoint):
		return 1<<(ir.OpOr-ir.OpAdd) | 1
	case v.Op >= ir.OpAdd:
		return 1 << (v.Op - ir.OpAdd)
	case v.IsZero():
		return zeroShape | integerShape | constantShape
	case v.Op == ir.OpInt && !v.Int().IsNegative():
		return integerShape | constantShape
	case v.Op == ir.OpInt || v.Op == ir.OpSplat:
		return negativeShape | integerShape | constantShape
	case v.IsConst():
		return constantShape
	}
	return otherShape
}

func (n *Node) shape() shape {
	switch {
	case n.Kind == Operation:
		return 1 << (n.Op - ir.OpAdd)
	case n.Kind == Variable:
		return anyShape
	case n.Kind == Literal && n.number == 0 && n.word == "":
		return zeroShape
	case n.Kind == Literal && (n.number == -1 || n.word == "min"):
		return negativeShape
	case n.IsNumber():
		return integerShape
	}
	return constantShape
}

func rootKey(op ir.Op, id ir.Intrinsic) int {
	if id != ir.NoIntrinsic {
		return int(ir.NumOps) + int(id)
	}
	return int(op)
}

// Rules returns the rules in order.
func (s *Set) Rules() []*Rule {
	s.once.Do(s.load)
	return s.rules
}

func (s *Set) load() {
	err := fs.WalkDir(s.Files, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".rules") {
			return err
		}
		text, err := fs.ReadFile(s.Files, path)
		for line := range strings.Lines(string(text)) {
			if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) != "" {
				s.addLine(strings.TrimSpace(line))
			}
		}
		return err
	})
	if err != nil {
		panic("rules: " + err.Error())
	}
}

func (s *Set) addLine(line string) {
	for _, variant := range expand(line, "[", "]") {
		for _, text := range expand(variant, "{", "}") {
			s.add(parseRule(text))
		}
	}
}

func (s *Set) add(r *Rule) {
	s.rules = append(s.rules, r)
	root := r.Pattern
	e := entry{[3]shape{anyShape, anyShape, anyShape}, root.Preds, r.needs(), r}
	if !root.Op.IsCompare() {
		e.preds = ^PredSet(0)
	}
	for i, arg := range root.Args {
		e.shapes[i] = arg.shape()
	}
	list := &s.byRoot[rootKey(root.Op, root.Intrinsic)]
	*list = append(*list, e)
}

// prepare numbers the pattern's nodes, and works out what the rule must save.
func (r *Rule) prepare() {
	var mentions [maxSlots]int
	var reused [maxSlots]bool
	r.Replacement.Walk(func(n *Node) { reused[n.Slot] = n.Slot != 0 })
	r.flatten(r.Pattern, &mentions)
	for _, n := range r.steps {
		n.mentions, n.reused = max(mentions[n.Slot], 1), reused[n.Slot]
	}
	r.price = min(r.Pattern.size(), r.Replacement.size())
}

func (r *Rule) flatten(n *Node, mentions *[maxSlots]int) {
	n.place, r.steps = len(r.steps), append(r.steps, n)
	if n.Slot != 0 {
		n.repeats = mentions[n.Slot] > 0
		mentions[n.Slot]++
	}
	if n.Kind == Operation {
		for _, arg := range n.Args {
			r.flatten(arg, mentions)
		}
	}
}

// size counts the instructions that a pattern can free, or a replacement makes.
func (n *Node) size() int {
	if n.Kind != Operation || n.reused || n.isConstant() {
		return 0
	}
	size := 1
	for _, arg := range n.operands() {
		size += arg.size()
	}
	return size
}

// Apply returns what the first rule that fits makes of an instruction, or nil. It sees args in place of the
// instruction's operands. b makes the replacement's instructions; it may be nil if no rule makes any.
func (s *Set) Apply(v *ir.Value, args []*ir.Value, q facts.Query, b *ir.Builder) *ir.Value {
	s.once.Do(s.load)
	entries := s.byRoot[rootKey(v.Op, v.Intrinsic())]
	if len(entries) == 0 {
		return nil
	}
	shapes := [3]shape{anyShape, anyShape, anyShape}
	for i := range min(len(args), len(shapes)) {
		shapes[i] = shapeOf(args[i])
	}
	straight, crossed := PredSet(1), PredSet(0)
	switch {
	case v.Op.IsCompare():
		straight, crossed = 1<<v.Pred(), 1<<v.Pred().Swapped()
	case entries[0].rule.Pattern.commutes():
		crossed = 1
	}
	traits := traitsOf(args)
	for i := range entries {
		e := &entries[i]
		if e.needs&^traits != 0 {
			continue
		}
		if e.shapes[0]&shapes[0] != 0 && e.shapes[1]&shapes[1] != 0 && e.shapes[2]&shapes[2] != 0 && e.preds&straight != 0 ||
			e.shapes[0]&shapes[1] != 0 && e.shapes[1]&shapes[0] != 0 && e.preds&crossed != 0 {
			if result := e.rule.Apply(v, args, q, b); result != nil {
				return result
			}
		}
	}
	return nil
}

// Apply is [Set.Apply] for one rule.
func (r *Rule) Apply(v *ir.Value, args []*ir.Value, q facts.Query, b *ir.Builder) *ir.Value {
	m := match{rule: r, query: q}
	m.places[0], m.slots[rootSlot] = v, v
	copy(m.rootArgs[:], args)
	if !m.from(0) {
		return nil
	}
	return m.build(r.Replacement, v.Type, b)
}
