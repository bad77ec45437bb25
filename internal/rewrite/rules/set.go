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

	steps      []*Node // the pattern in preorder
	price      int     // how many of the matched instructions must die
	asksTarget bool    // the replacement has an operation that some targets lack
}

// A Set is the rules of some files, which are read when they are first needed. Earlier rules are tried first.
type Set struct {
	Files fs.FS // each *.rules in it is read, in the order of their names

	once   sync.Once
	byRoot [int(ir.NumOps) + int(ir.NumIntrinsics)]*index
}

// manyRules is how many an operation has if nearly every module comes to need them.
const manyRules = 16

// Prepare does now what the first uses of the set would.
func (s *Set) Prepare() {
	s.once.Do(s.load)
	for _, x := range s.byRoot {
		if x != nil && len(x.texts) >= manyRules {
			x.once.Do(x.build)
		}
	}
}

// Rules returns the rules, those for each operation in order.
func (s *Set) Rules() []*Rule {
	s.once.Do(s.load)
	var all []*Rule
	for _, x := range s.byRoot {
		if x != nil {
			x.once.Do(x.build)
			for i := range x.rules {
				all = append(all, x.rule(i))
			}
		}
	}
	return all
}

func (s *Set) load() {
	err := fs.WalkDir(s.Files, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".rules") {
			return err
		}
		text, err := fs.ReadFile(s.Files, path)
		for line := range strings.Lines(string(text)) {
			if rule, _, _ := strings.Cut(line, "#"); strings.TrimSpace(rule) != "" {
				s.addLine(strings.TrimSpace(rule))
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
			s.add(text)
		}
	}
}

// add files a rule under its operation. It is only parsed if that comes up.
func (s *Set) add(text string) {
	word, _ := unabbreviate(text[:strings.IndexAny(text, "(.?!")], make([]*Node, 2))
	root := operationsByName()[word]
	x := &s.byRoot[rootKey(root.Op, root.Intrinsic)]
	if *x == nil {
		*x = new(index)
	}
	(*x).texts = append((*x).texts, text)
}

// prepare numbers the pattern's nodes, and works out what the rule must save.
func (r *Rule) prepare() {
	var mentions [maxSlots]int
	var reused [maxSlots]bool
	r.Replacement.Walk(func(n *Node) { reused[n.Slot] = n.Slot != 0 })
	r.Replacement.Walk(func(n *Node) { r.asksTarget = r.asksTarget || n.mayNeedRoutine() })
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
	for _, arg := range n.Args {
		size += arg.size()
	}
	return size
}

// Apply returns what the first rule that fits makes of an instruction, or nil. It sees args in place of the
// instruction's operands. b makes the replacement's instructions; it may be nil if no rule makes any.
func (s *Set) Apply(v *ir.Value, args []*ir.Value, q facts.Query, b *ir.Builder) *ir.Value {
	s.once.Do(s.load)
	x := s.byRoot[rootKey(v.Op, v.Intrinsic())]
	if x == nil {
		return nil
	}
	x.once.Do(x.build)
	m := match{query: q}
	for r := range x.candidates(v, args) {
		if m.fits(r, v, args) {
			return m.build(r.Replacement, v.Type, b)
		}
	}
	return nil
}

// Apply is [Set.Apply] for one rule.
func (r *Rule) Apply(v *ir.Value, args []*ir.Value, q facts.Query, b *ir.Builder) *ir.Value {
	if m := (match{query: q}); m.fits(r, v, args) {
		return m.build(r.Replacement, v.Type, b)
	}
	return nil
}
