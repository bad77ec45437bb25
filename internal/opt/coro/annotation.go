package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// AnnotationElide keeps a coroutine's frame within that of the coroutine which calls it.
//
//	call void @task(i32 %n) coro_elide_safe      =>      %frame = alloca [48 x i8];  call void @task.noalloc(i32 %n, ptr %frame)
//
// The attribute is the front end's promise that the callee is destroyed before its caller is, or calls it again: clang gives it
// for [[clang::coro_await_elidable]]. The size of the frame must be known, so the callee is split first, and a recursive call stays.
// The caller must not be split yet, so [Split] does the same to each coroutine that it comes to.
var AnnotationElide = &pass.Pass{
	Name:         "coro-annotation-elide",
	Summary:      "keep a coroutine's frame in its caller's, where the call is marked coro_elide_safe",
	KnowsRuntime: true,
	EditsCallers: true,
	Module:       embedAll,
}

func embedAll(m *pass.Module) {
	if !m.UsesCoroutines() {
		return
	}
	s := newSplitter(m)
	for _, f := range m.Definitions() {
		if f.IsCoroutine() && !f.Has(ir.OptNone) && !s.visited[f] {
			s.visited[f] = true
			s.embedCallees(f)
			s.visited[f] = false
		}
	}
}

func isElideSafe(a ir.Attr) bool { return a.Kind == ir.OtherAttr && a.Name == "coro_elide_safe" }

// embedCallees does the work of [AnnotationElide] on a coroutine that is yet to be split.
func (s *splitter) embedCallees(f *ir.Func) {
	for _, call := range slices.Collect(f.Instrs()) {
		callee := call.Callee()
		if callee == nil || !slices.ContainsFunc(call.Site().Attrs.Fn.List(), isElideSafe) ||
			callee.IsDeclaration() || callee.IsInterposable() || callee.ValueType.Variadic || call.Has(ir.MustTail) {
			continue
		}
		s.split(callee)
		if r, ok := s.ramps[callee]; ok && r.canLieOnStack() {
			placed := s.placedRamp(callee, r)
			operands := slices.Insert(call.AppendArgs(nil), call.NumCallArgs(), r.newStackFrame(f))
			operands[len(operands)-1] = placed.Value
			with := rewrite.CallLike(f, call, call.Op, call.Type, operands)
			with.SetElemType(placed.ValueType)
			attrs := call.Site().Attrs
			attrs.Fn = attrs.Fn.Filter(func(a ir.Attr) bool { return !isElideSafe(a) && a.Kind != ir.Memory })
			attrs.Ret = attrs.Ret.Without(ir.NoAlias)
			with.SetSiteAttrs(attrs)
			call.Replace(ir.Before(call).Insert(with))
			s.m.Count("frames elided", 1)
		}
	}
}

// placedRamp returns a copy of a ramp that does not allocate the frame, but takes it as a last argument.
func (s *splitter) placedRamp(f *ir.Func, r ramp) *ir.Func {
	if s.placed[f] != nil {
		return s.placed[f]
	}
	m, params := f.Module(), append(slices.Clone(f.ValueType.Fields), r.begin.Type)
	placed := m.NewFunc(f.Name()+".noalloc", m.FuncType(f.Result(), params, false), m.Layout.CodeSpace)
	placed.Define()
	placed.Linkage, placed.DSOLocal, placed.CC = ir.Internal, true, f.CC
	placed.SetAttrs(ir.Attrs{Ret: f.Attrs().Ret.Without(ir.NoAlias), Params: f.Attrs().Params})
	copies := newCopier(f, placed)
	for i, param := range f.Params {
		copies.values.Set(param.ID(), placed.Params[i].SetName(param.Name()))
	}
	copies.body()
	dropAllocation(copies.value(r.id), placed.Params[len(f.Params)].SetName("frame"))
	rewrite.DeleteUnreachable(placed)
	s.m.Revisit(placed)
	s.placed[f] = placed
	return placed
}
