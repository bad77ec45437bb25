package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
)

// A name in a formula means the value that the source would read at one place. SSA values have had many names, and
// names many values, so this file finds what each variable holds at a place: the debug record that reaches it on every path.

// A slot is a variable, or the part of one that has been split off.
type slot struct {
	ir.Source
	offset, size int64 // in bits; the size is 0 for all of it
}

func slotOf(r *ir.Record) slot {
	s := slot{Source: r.Source()}
	if _, fragment := r.Expr.Words(); len(fragment) == 3 {
		s.offset, _ = strconv.ParseInt(fragment[1], 10, 64) // the verifier has read both
		s.size, _ = strconv.ParseInt(fragment[2], 10, 64)
	}
	return s
}

func (s slot) overlaps(t slot) bool {
	return s.size == 0 || t.size == 0 || s.offset < t.offset+t.size && t.offset < s.offset+s.size
}

// whole returns the slot's variable.
func (s slot) whole() term {
	return term{text: nameOf(s.Variable), typ: s.Variable.Field("type").Ref()}
}

// term names the scalar of so many bytes that a slot holds.
func (s slot) term(size int64) (term, bool) {
	return descent{size: size}.into(s.whole(), ".", small(s.offset/8), maxNameDepth)
}

// isHidden reports whether a variable is the compiler's own, such as the iterator of a for loop.
func isHidden(variable *ir.Node) bool {
	name := nameOf(variable)
	isRust := strings.HasSuffix(variable.Field("file").Ref().Field("filename").Unquoted(), ".rs")
	return name == "" || name != "this" && strings.Contains(variable.Field("flags").Text(), "Artificial") || isRust && name == "iter"
}

// A scope is one of the source's, in one inlined copy of its function.
type scope struct{ node, inlinedAt *ir.Node }

// bindings index the debug records of a function.
type bindings struct {
	f        *pass.Func
	declared map[scope][]ir.Source
	records  map[ir.Source][]*ir.Record // in the order of the text
	retained map[*ir.Node][]*ir.Node    // by scope
	reaching map[slot]ir.Table[*ir.Record]
}

// lexical looks through a scope that only changes the file.
func lexical(n *ir.Node) *ir.Node {
	for depth := 0; n != nil && n.Text() == "DILexicalBlockFile" && depth < maxNesting; depth++ {
		n = n.Scope()
	}
	return n
}

func newBindings(f *pass.Func) *bindings {
	b := &bindings{f, map[scope][]ir.Source{}, map[ir.Source][]*ir.Record{}, map[*ir.Node][]*ir.Node{}, map[slot]ir.Table[*ir.Record]{}}
	for v := range f.Instrs() {
		for _, r := range v.Records() {
			if r.Kind == ir.DbgLabel {
				continue
			}
			source := r.Source()
			if home := (scope{lexical(r.Variable.Scope()), source.InlinedAt}); b.records[source] == nil {
				b.declared[home] = append(b.declared[home], source)
			}
			b.records[source] = append(b.records[source], r)
		}
	}
	return b
}

// visible returns the variables that the source can name at a location, those of inner scopes and later lines first.
func (b *bindings) visible(at *ir.Node) (sources []ir.Source) {
	taken := map[string]bool{}
	for node, depth := lexical(at.Scope()), 0; node != nil && depth < maxNesting; node, depth = lexical(node.Scope()), depth+1 {
		here := slices.Clone(b.declared[scope{node, at.InlinedAt()}])
		slices.Reverse(here)
		// A variable that has no records hides an outer one of its name all the same.
		for _, variable := range b.retainedIn(node) {
			here = append(here, ir.Source{Variable: variable, InlinedAt: at.InlinedAt()})
		}
		for _, source := range here {
			name, isParam := nameOf(source.Variable), source.Variable.Field("arg").Text() != ""
			if !taken[name] && !isHidden(source.Variable) && (isParam || numberIn(source.Variable, "line") <= int64(at.Line)) {
				if taken[name] = true; len(b.records[source]) > 0 {
					sources = append(sources, source)
				}
			}
		}
		if node.Text() == "DISubprogram" {
			break
		}
	}
	return sources
}

// retainedIn returns the variables that a function's description lists for one of its scopes.
func (b *bindings) retainedIn(node *ir.Node) []*ir.Node {
	subprogram := subprogramOf(node)
	if _, known := b.retained[subprogram]; !known {
		b.retained[subprogram] = nil
		for i, all := 0, subprogram.Field("retainedNodes").Ref(); all.Op(i) != nil; i++ {
			if variable := all.Op(i); variable.Text() == "DILocalVariable" {
				b.retained[lexical(variable.Scope())] = append(b.retained[lexical(variable.Scope())], variable)
			}
		}
	}
	return b.retained[node]
}

// slots returns the parts of a variable that are held in registers.
func (b *bindings) slots(source ir.Source) (slots []slot) {
	for _, r := range b.records[source] {
		if s := slotOf(r); r.Assigns() && !slices.Contains(slots, s) {
			slots = append(slots, s)
		}
	}
	slices.SortFunc(slots, func(s, t slot) int { return cmp.Compare(s.offset, t.offset) })
	return slots
}

// unknown stands where paths disagree, or a slot has yet to be assigned.
var unknown = &ir.Record{}

// after returns the record that says what a slot holds at the end of a block, or nil.
func (b *bindings) after(s slot, block *ir.Block) *ir.Record {
	var r *ir.Record
	if only := b.records[s.Source]; len(only) == 1 {
		if r = only[0]; !b.f.Dom().Dominates(r.Before().Block(), block) {
			return nil
		}
	} else {
		if b.reaching[s] == nil {
			b.reaching[s] = b.flow(s)
		}
		r = b.reaching[s].Get(block.ID())
	}
	if r == unknown || r == nil || !r.Assigns() || slotOf(r) != s {
		return nil
	}
	return r
}

// flow returns the record that reaches the end of each block.
func (b *bindings) flow(s slot) ir.Table[*ir.Record] {
	own := make(ir.Table[*ir.Record], b.f.NumBlocks())
	for _, r := range b.records[s.Source] {
		if slotOf(r).overlaps(s) {
			own[r.Before().Block().ID()] = r
		}
	}
	out := slices.Clone(own)
	for changed := true; changed; {
		changed = false
		for _, block := range b.f.Flow.RPO() {
			if id := block.ID(); own[id] == nil && out[id] != unknown {
				merged := meet(block, out)
				changed, out[id] = changed || merged != out[id], merged
			}
		}
	}
	return out
}

func meet(block *ir.Block, out ir.Table[*ir.Record]) *ir.Record {
	merged := out[block.ID()]
	for _, pred := range block.Preds() {
		if r := out[pred.ID()]; merged == nil {
			merged = r
		} else if r != nil && (r.Expr != merged.Expr || r.Kind != merged.Kind || !slices.Equal(r.Values(), merged.Values())) {
			return unknown
		}
	}
	return cmp.Or(merged, unknown)
}

// plainValue returns the value that a record gives as it is, or nil.
func plainValue(r *ir.Record) *ir.Value {
	if r == nil || len(r.Values()) != 1 || r.Values()[0].IsUndefOrPoison() {
		return nil
	} else if computation, _ := r.Expr.Words(); len(computation) > 0 {
		return nil
	}
	return r.Values()[0]
}

// addressIn returns where a record says that all of its variable lies, or nil.
func addressIn(r *ir.Record) *ir.Value {
	computation, fragment := r.Expr.Words()
	inMemory := r.Kind == ir.DbgDeclare && len(computation) == 0 || r.Assigns() && slices.Equal(computation, []string{"DW_OP_deref"})
	if !inMemory || fragment != nil || len(r.Values()) != 1 || r.Values()[0].IsUndefOrPoison() {
		return nil
	}
	return r.Values()[0]
}

// evolutionOf returns the integer or pointer that a record gives, or nil. It reads the sums and products that stand in for deleted instructions.
func evolutionOf(s *scev.Analysis, r *ir.Record) *scev.Expr {
	if v := plainValue(r); v != nil {
		return s.Of(v)
	} else if r == nil || len(r.Values()) == 0 {
		return nil
	}
	var args []*scev.Expr
	for _, v := range r.Values() {
		if args = append(args, s.Of(v)); v.IsUndefOrPoison() || !scev.Describes(v.Type) || s.Of(v).Width() != args[0].Width() {
			return nil
		}
	}
	words, _ := r.Expr.Words()
	var stack []*scev.Expr
	if !r.ArgList {
		stack = append(stack, args[0])
	}
	for i := 0; i < len(words); i += 1 + ir.OperatorArity(words[i]) {
		var n uint64
		if ir.OperatorArity(words[i]) == 1 && i+1 < len(words) {
			n, _ = strconv.ParseUint(words[i+1], 10, 64) // the verifier has read it
		}
		op := strings.TrimPrefix(words[i], "DW_OP_")
		switch op {
		case "stack_value":
			if len(stack) != 1 {
				return nil
			}
			return stack[0]
		case "LLVM_arg":
			stack = append(stack, ir.Table[*scev.Expr](args).Get(int(n)))
			continue
		case "constu", "consts", "plus_uconst":
			if stack = append(stack, s.Int(args[0].Type, int64(n))); op != "plus_uconst" {
				continue
			}
		}
		top := len(stack) - 2
		if top < 0 || stack[top] == nil || stack[top+1] == nil || stack[top+1].Type.IsPtr() {
			return nil
		}
		switch x, y := stack[top], stack[top+1]; {
		case op == "plus" || op == "plus_uconst":
			stack = append(stack[:top], s.Add(x, y))
		case op == "minus":
			stack = append(stack[:top], s.Sub(x, y))
		case op == "mul" && !x.Type.IsPtr():
			stack = append(stack[:top], s.Mul(x, y))
		default:
			return nil
		}
	}
	return nil
}
