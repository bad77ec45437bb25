package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// MergeFunc keeps one copy of each body.
//
//	define i32 @f(i32 %x) { … }
//	define i32 @g(i32 %x) { the same … }      =>      define i32 @g(i32 %x) { tail call @f(%x) }, and calls of @g call @f
//
// It is legal when the two agree in all that they do and promise (mergefunc_shape.go), and the copy that stays is sure
// to be the one that runs. A function goes altogether only if its address means nothing, or it is only called.
var MergeFunc = &pass.Pass{
	Name:    "mergefunc",
	Summary: "merge functions that have the same body",
	Module:  mergeFunctions,
}

const (
	// thunkSize is the instructions of a function that only calls another.
	thunkSize = 2
	// maxLookalikes bounds the classes of one shape that a function is compared with.
	maxLookalikes = 32
)

// A class is functions that do the same.
type class struct {
	members []*ir.Func
	holder  *ir.Func // which keeps the body
}

type merger struct {
	*pass.Module
	kept    map[*ir.Global]bool
	classOf map[*ir.Func]*class
}

func mergeFunctions(m *pass.Module) {
	mg := merger{m, globals.Kept(m.Module), map[*ir.Func]*class{}}
	classes := slices.DeleteFunc(mg.classify(), func(c *class) bool { return len(c.members) == 1 })
	if len(classes) == 0 {
		return
	}
	with, merged := map[*ir.Value]*ir.Value{}, map[*ir.Global]bool{}
	for _, c := range classes {
		mg.chooseHolder(c)
		for _, f := range c.members {
			if f == c.holder {
				continue
			}
			if merged[&f.Global] = true; mg.isReplaceable(f) {
				with[f.Value], c.holder.Align = c.holder.Value, max(c.holder.Align, f.Align)
			}
			if f.IsDeclaration() || f.Len() > thunkSize && legal.CanForward(f) {
				makeThunk(f, c.holder)
			}
			m.Count("functions merged", 1)
		}
	}
	rewrite.ReplaceGlobals(m.Module, with)
	updateCallees(m.Module, with)
	mg.redirectCalls()
	sweep(m, func(g *ir.Global) bool { return !merged[g] || isRoot(g) })
}

// classify sorts the functions into classes. Callees come first, so that callers which differ only in calling equal ones are equal too.
func (mg *merger) classify() (classes []*class) {
	byShape, shapes := map[string][]*class{}, shaper{merger: mg}
	for _, cycle := range callgraph.Build(mg.Module.Module, mg.Workers()).BottomUp() {
		for _, node := range cycle {
			f := node.Func
			if !isCandidate(f) {
				continue
			}
			shape := shapes.of(f)
			lookalikes := byShape[string(shape)]
			var c *class
			if at := slices.IndexFunc(lookalikes, func(c *class) bool { return haveSameOperations(c.members[0], f) }); at >= 0 {
				c = lookalikes[at]
			} else if c = new(class); len(lookalikes) < maxLookalikes {
				byShape[string(shape)], classes = append(lookalikes, c), append(classes, c)
			}
			c.members, mg.classOf[f] = append(c.members, f), c
		}
	}
	return classes
}

// isCandidate reports whether a function could either keep a body for others, or give up its own to some gain.
func isCandidate(f *ir.Func) bool {
	if f.Linkage == ir.AvailableExternally || f.Has(ir.OptNone) || !legal.CanShareBody(f) {
		return false
	}
	return canHoldBody(f) || legal.CanForward(f) && (f.Len() > thunkSize || f.Linkage.IsDiscardable())
}

// canHoldBody reports whether a call of f is sure to reach the body in hand. It is not enough that every copy does the same, as
// under the one-definition rule: another module may have made its copy of f a thunk to what is about to become a thunk to f.
func canHoldBody(f *ir.Func) bool { return f.IsExact() && f.Comdat == nil }

// isReplaceable reports whether the address of another function will do for f's.
func (mg *merger) isReplaceable(f *ir.Func) bool {
	return f.UnnamedAddr == ir.GlobalUnnamedAddr && f.Linkage.IsDiscardable() && !f.IsInterposable() && !mg.kept[&f.Global]
}

// chooseHolder prefers a function that must stay anyway. If none can hold the body, that moves to a new one.
func (mg *merger) chooseHolder(c *class) {
	for _, f := range c.members {
		if canHoldBody(f) && (c.holder == nil || mg.isReplaceable(c.holder) && !mg.isReplaceable(f) || !isRoot(&c.holder.Global) && isRoot(&f.Global)) {
			c.holder = f
		}
	}
	if c.holder == nil {
		donor := c.members[0]
		f := mg.NewFunc(donor.Name()+".merged", donor.ValueType, donor.Value.Type.AddrSpace)
		f.CopyProperties(&donor.Global)
		f.Linkage, f.DSOLocal, f.Visibility, f.DLLStorage, f.UnnamedAddr = ir.Internal, true, "", "", ir.GlobalUnnamedAddr
		f.Personality, f.Meta, donor.Meta = donor.Personality, donor.Meta, donor.Meta.With(ir.MetaDbg, nil)
		f.SetAttrs(donor.Attrs())
		f.SwapBodies(donor)
		c.holder = f
	}
	// One member may be running, through a callback, when another is called.
	attrs := c.holder.Attrs()
	attrs.Fn = attrs.Fn.Without(ir.NoRecurse)
	c.holder.SetAttrs(attrs)
}

// makeThunk gives f a body that only calls another function.
func makeThunk(f, to *ir.Func) {
	linkage, comdat, meta := f.Linkage, f.Comdat, f.Meta
	f.DeleteBody()
	f.Linkage, f.Comdat, f.Meta = linkage, comdat, meta
	f.Define()
	b, attrs := ir.AtEnd(f.NewBlock("")), f.Attrs()
	call := b.Call(to, f.Params...)
	call.SetSiteAttrs(ir.Attrs{Ret: attrs.Ret, Params: attrs.Params})
	// A byval argument is in the thunk's frame, which a tail call may not read.
	if !slices.ContainsFunc(attrs.Params, func(s *ir.AttrSet) bool { return s.Has(ir.ByVal) }) {
		call.AddFlags(ir.Tail)
	}
	if b.Loc = call.Loc; call.Type.IsVoid() {
		b.Ret()
	} else {
		b.Ret(call)
	}
}

// updateCallees keeps true the lists of what each indirect call may reach, once some functions have taken the place of others.
func updateCallees(m *ir.Module, with map[*ir.Value]*ir.Value) {
	const kind = "callees"
	for _, f := range m.Funcs {
		for v := range f.Instrs() {
			if list := v.Attachments().Get(kind); list != nil {
				targets := slices.Clone(list.Ops())
				for i, target := range targets {
					if target != nil && with[target.Value()] != nil {
						targets[i] = with[target.Value()].AsMeta()
					}
				}
				v.SetMeta(kind, m.Tuple(targets...))
			}
		}
	}
}

// redirectCalls makes each call that is sure to reach a member of a class call its holder.
func (mg *merger) redirectCalls() {
	for _, f := range mg.Funcs {
		for _, use := range f.GlobalUses() {
			call := use.User()
			if !isCalleeUse(use) {
				continue
			}
			if c := mg.classOf[call.Callee()]; c != nil && c.holder != nil && !call.Callee().IsInterposable() {
				use.Set(c.holder.Value)
			}
			if call.Loc == nil && call.Callee().Subprogram() != nil {
				call.Loc = f.UnknownLocation()
			}
		}
	}
}

func isCalleeUse(use *ir.Use) bool {
	return use.User().Callee() != nil && use.Index() == use.User().NumArgs()-1
}
