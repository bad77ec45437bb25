package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// This file models changes of a loop's own source. It works on the IR as clang leaves it, in which each variable is an alloca.

// The most parameters and places that are tried for one loop, and the most steps from a variable to a place.
const maxPointers, maxCopies, maxPath = 12, 6, 8

// A site is a loop of the user's in a copy of the input.
type site struct {
	*flow.Loop
	*trial
	scope  reach
	before *ir.Value // the last instruction before it
	stores []*ir.Value
}

func (t *trial) sourceRemedies(g *goal, home *ir.Func, lang language) []remedy {
	if lang == languageRust || isLibrarys(home) {
		return nil
	}
	var l *flow.Loop
	if g.id.function == home.Name() {
		l = t.loop(home, g.id.header)
	}
	all := t.restricts(home, l, lang)
	if l == nil || l.Entering() == nil || !lang.isClangs() {
		return all
	}
	s := &site{Loop: l, trial: t, scope: reach{loop: g.id}, before: l.Entering().Term()}
	for v := range l.Instrs() {
		if v.Op == ir.OpStore {
			s.stores = append(s.stores, v)
		}
	}
	all = slices.Concat(all, s.localCopies(), s.counterRemedies())
	if !g.counts && s.mayTakePragma() {
		all = slices.Concat(all, s.knownSizes(), s.pragmas(g.contents))
	}
	return all
}

// mayTakePragma reports whether the loop is a statement of the source that has no pragma for the vectoriser yet. One made of gotos has no metadata.
func (s *site) mayTakePragma() bool {
	isForVectors := func(hint *ir.Node) bool { return strings.HasPrefix(hint.Op(0).AsString(), "llvm.loop.vectorize.") }
	return !slices.ContainsFunc(s.Hints(), isForVectors) && s.Latch() != nil && s.Latch().Term().Attachments().Get(ir.MetaLoop) != nil
}

// declarationOf returns the description of the source's variable that an alloca is, or nil.
func declarationOf(variable *ir.Value) *ir.Node {
	for _, r := range variable.Watchers() {
		if r.Kind != ir.DbgValue {
			return r.Variable
		}
	}
	return nil
}

// nameOf returns what the source calls a variable or a parameter, or else what the IR does.
func (t *trial) nameOf(v *ir.Value) string {
	if v.Op == ir.OpParam && homeOf(v) != nil {
		v = homeOf(v)
	}
	if name := nameOf(declarationOf(v)); name != "" && v.Op == ir.OpAlloca {
		return name
	}
	f := v.Func()
	if i := slices.IndexFunc(f.Params, func(p *ir.Value) bool { return homeOf(p) == v }); i >= 0 {
		v = f.Params[i]
	}
	if t.names[f] == nil {
		t.names[f] = asm.NewNamer(f)
	}
	return t.names[f].Operand(v)
}

// homeOf returns the variable in which clang has put a parameter whole, or nil.
func homeOf(param *ir.Value) *ir.Value {
	if store := param.OnlyUser(); store != nil && store.Op == ir.OpStore && store.Arg(1).Op == ir.OpAlloca && store.Arg(1).ElemType() == param.Type {
		return store.Arg(1)
	}
	return nil
}

// restricts offers restrict for each parameter that a loop's pointers come from, those that it writes through first.
// For a library's loop l is nil. clang makes nothing of restrict on a local variable or a member.
func (t *trial) restricts(f *ir.Func, l *flow.Loop, lang language) (all []remedy) {
	params := f.Params
	if l != nil {
		params = paramsBehind(l)
	}
	keyword := map[language]string{languageC: "restrict", languageCPP: "__restrict", otherLanguage: "noalias"}[lang]
	for _, p := range params {
		i := slices.Index(f.Params, p)
		attrs, variable := f.Attrs().Param(i), homeOf(p)
		if !p.Type.IsPtr() || attrs.HasAny(ir.NoAlias, ir.ByVal) || lang.isClangs() && (variable == nil || !attrs.Has(ir.NoUndef)) || len(all) == maxPointers {
			continue
		}
		all = append(all, remedy{
			kind: restrict, scope: reach{function: f.Name()}, label: fmt.Sprint("restrict ", i), words: keyword + " on …", subject: t.nameOf(p), note: "if there is no overlap",
			apply: func() { f.SetAttrs(f.Attrs().WithParam(i, f.Module().WithKinds(f.Attrs().Param(i), ir.NoAlias))) },
		})
	}
	return all
}

// paramsBehind returns the parameters from which the pointers that a loop uses may be derived, through variables and calls.
func paramsBehind(l *flow.Loop) (params []*ir.Value) {
	const maxSteps = 2000
	seen := map[*ir.Value]bool{}
	var visit func(v *ir.Value)
	visit = func(v *ir.Value) {
		if seen[v] || !v.Type.IsPtr() || !v.IsLocal() || len(seen) > maxSteps {
			return
		}
		if seen[v] = true; v.Op == ir.OpParam {
			params = append(params, v)
			return
		}
		for _, arg := range v.Args() {
			visit(arg)
		}
		if v.Op == ir.OpAlloca || v.Op == ir.OpGEP {
			for user := range v.Users() {
				if user.Op == ir.OpStore && user.Address() == v {
					visit(user.Arg(0))
				} else if user.Op == ir.OpGEP && v.Op == ir.OpAlloca {
					visit(user)
				}
			}
		}
	}
	for v := range l.Instrs() {
		if v.Op == ir.OpStore && v.Address().Op != ir.OpAlloca {
			visit(v.Address())
		}
	}
	for v := range l.Instrs() {
		for _, arg := range v.Args() {
			visit(arg)
		}
	}
	return params
}

// isPlainVariable reports whether an alloca is only ever read and assigned by its name.
func isPlainVariable(v *ir.Value) bool {
	return v.Op == ir.OpAlloca && ir.All(v.Uses(), func(use *ir.Use) bool {
		user := use.User()
		return user.Intrinsic().IsLifetime() || user.IsSimple() && user.AccessType() == v.ElemType() && (user.Op == ir.OpLoad || user.Op == ir.OpStore && use.Index() == 1)
	})
}

// pathTo spells an address that the loop computes in the same way on each trip, as s->data or a global, or returns "".
// It has none if the loop assigns to one of the places on the way.
func (s *site) pathTo(address *ir.Value, assigned map[string]bool, depth int) string {
	base, offset := address.StripOffsets()
	switch {
	case base.Op == ir.OpAlloca && !s.Defines(base), base.IsGlobal():
		return fmt.Sprintf("%s%d+%d", base.Op, base.ID(), offset)
	case base.Op == ir.OpLoad && base.IsSimple() && depth > 0:
		if path := s.pathTo(base.Address(), assigned, depth-1); path != "" && !assigned[path] {
			return fmt.Sprintf("*%s+%d", path, offset)
		}
	}
	return ""
}

// hoisted computes again, before the loop, what it computes from places that it does not assign.
func (s *site) hoisted(v *ir.Value) *ir.Value {
	if !s.Defines(v) {
		return v
	}
	return ir.Before(s.before).Insert(s.Header.Func.Clone(v, s.hoisted, nil))
}

// localCopies offers to read once, into a variable, each field or global that the loop reads on every trip and does not assign.
func (s *site) localCopies() (all []remedy) {
	assigned, written, loads := map[string]bool{}, map[string]bool{}, map[string][]*ir.Value{}
	for _, store := range s.stores {
		assigned[s.pathTo(store.Address(), nil, maxPath)] = true
		written[s.pathTo(rootOf(store.Address()), nil, maxPath)] = true
	}
	for v := range s.Instrs() {
		if v.Op != ir.OpLoad || !v.IsSimple() {
			continue
		}
		base, _ := v.Address().StripOffsets()
		path := s.pathTo(v.Address(), assigned, maxPath)
		if path == "" || assigned[path] || base.Op == ir.OpAlloca || base.IsGlobal() && base.Global().Constant {
			continue
		}
		place := path + v.Type.String()
		if loads[place] = append(loads[place], v); len(loads[place]) > 1 || len(all) == maxCopies {
			continue
		}
		name, isNamed := sourceTextOf(v)
		if isElement := strings.HasSuffix(name, "]"); !isNamed || isElement && written[s.pathTo(base, nil, maxPath)] {
			continue
		}
		all = append(all, remedy{
			kind: localCopy, scope: s.scope, label: "copy " + name, words: "a local copy of …, made before the loop", subject: name, note: "if the loop leaves that as it is",
			apply: func() {
				copied := s.hoisted(v)
				for _, load := range loads[place] {
					load.ReplaceUses(copied)
				}
			},
		})
	}
	return all
}

// sourceTextOf returns the expression that a load stands for.
func sourceTextOf(load *ir.Value) (string, bool) {
	if load.Address().IsGlobal() && load.Address().Global().ValueType == load.Type {
		return demangled(load.Address().Name()), true
	}
	t, ok := (&namer{f: &pass.Func{Func: load.Func()}}).termOf(load, maxNameDepth)
	return t.text, ok && load.Func().Subprogram() != nil
}

// pragmas offers the two that give the vectoriser leave. Both also override its costs, which a search for assume_safety leaves out:
// vectors that are legal but slower are no gain.
func (s *site) pragmas(c contents) (all []remedy) {
	m := s.module
	enable := func() {
		const name = "llvm.loop.vectorize.enable"
		s.ReplaceHints(name, m.Tuple(m.MetaString(name), m.Bool().Bool(true).AsMeta()))
	}
	if c.floats {
		all = append(all, remedy{kind: forceVectors, scope: s.scope, words: "#pragma clang loop vectorize(enable)", note: "it too lets floats be regrouped", apply: enable})
	}
	return append(all, remedy{
		kind: assumeSafety, scope: s.scope, words: "#pragma clang loop vectorize(assume_safety)", note: "if no trip touches what another writes",
		apply: func() {
			const name = "llvm.loop.parallel_accesses"
			group := m.DistinctTuple()
			for v := range s.Instrs() {
				if v.Address() != nil || v.Op.IsCall() {
					v.SetMeta(ir.MetaAccessGroup, group)
				}
			}
			s.ReplaceHints(name, m.Tuple(m.MetaString(name), group))
			if s.purpose == confirming {
				enable()
			}
		},
	})
}
