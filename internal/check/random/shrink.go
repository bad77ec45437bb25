package random

import (
	"context"
	"errors"
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Culprit returns the pass that an error of [Case.Run] blames, or "".
func Culprit(err error) string {
	if d, ok := errors.AsType[*check.Difference](err); ok {
		return d.Pass
	}
	if fault, ok := errors.AsType[*pass.InternalError](err); ok {
		return fault.Pass
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault.Pass
	}
	return ""
}

// A shrinker holds the smallest case so far that fails.
type shrinker struct {
	best    Case
	failure error
	run     func(Case) error
}

func (s *shrinker) try(c Case) bool {
	err := s.run(c)
	if err == nil || Culprit(err) != Culprit(s.failure) {
		return false
	}
	s.best, s.failure = c, err
	return true
}

// Shrink returns a small case in which the same pass fails, and its failure.
func Shrink(ctx context.Context, c Case, failure error) (Case, error) {
	s := &shrinker{c, failure, func(c Case) error {
		_, err := c.Run(ctx)
		return err
	}}
	if d, ok := errors.AsType[*check.Difference](failure); ok {
		s.try(Case{Source: d.Reproducer, Passes: []string{d.Step}, Flags: c.Flags, Extra: c.Extra, effort: c.effort})
	}
	for before := ""; before != s.best.String() && ctx.Err() == nil; {
		before = s.best.String()
		s.dropWords(func(c *Case) *[]string { return &c.Passes })
		s.dropWords(func(c *Case) *[]string { return &c.Flags })
		s.simplify()
	}
	return s.best, s.failure
}

func (s *shrinker) dropWords(list func(*Case) *[]string) {
	for i := len(*list(&s.best)) - 1; i >= 0; i-- {
		c := s.best
		*list(&c) = slices.Delete(slices.Clone(*list(&c)), i, i+1)
		s.try(c)
	}
}

// simplify tries each way to take out each instruction, from the last to the first.
func (s *shrinker) simplify() {
	const ways = 4
	for fromEnd := 1; ; fromEnd++ {
		for way := 0; way < ways; way++ {
			m, err := s.best.parse()
			if err != nil {
				return
			}
			var instrs []*ir.Value
			for _, f := range m.Definitions() {
				instrs = slices.AppendSeq(instrs, f.Instrs())
			}
			if fromEnd > len(instrs) {
				return
			}
			c := s.best
			if c.Source, err = without(instrs[len(instrs)-fromEnd], way); err == nil && c.Source != "" && s.try(c) {
				way = -1
			}
		}
	}
}

// without returns the text of a module with an instruction taken out, or "". The IR's own checks may refuse so rough an edit.
func without(v *ir.Value, way int) (text string, err error) {
	defer catch(&err)
	f := v.Func()
	if !takeOut(v, way) {
		return "", nil
	}
	tidy(f)
	return asm.ModuleText(f.Module()), nil
}

// takeOut removes an instruction in one of several ways, if that way applies. The result may be invalid.
func takeOut(v *ir.Value, way int) bool {
	b := v.Block()
	switch {
	case v.Op == ir.OpBr:
		next := v.Succ(0)
		if way > 0 || next.SinglePred() == nil || next.HasPhis() {
			return false
		}
		v.Erase()
		b.MoveTail(next.First())
		for _, succ := range b.Succs() {
			succ.RenameInPhis(next, b)
		}
		next.Erase()
	case v.Op.IsTerminator():
		if way >= len(v.Blocks()) {
			return false
		}
		for i, succ := range v.Blocks() {
			if i != way {
				succ.RemoveFromPhis(b)
			}
		}
		if v.IsUsed() { // an invoke
			v.ReplaceUses(v.Type.Zero())
		}
		ir.Before(v).Br(v.Succ(way))
	case way == 0 && !v.IsUsed():
		v.Erase()
	case way == 0 && !v.Type.IsPtr():
		v.Replace(v.Type.Zero())
	case way > 0 && way <= v.NumArgs() && v.Arg(way-1).Type == v.Type && v.Arg(way-1) != v:
		v.Replace(v.Arg(way - 1))
	default:
		return false
	}
	return true
}

// tidy removes what a change has cut off, and the globals that are no longer used.
func tidy(f *ir.Func) {
	rewrite.DeleteUnreachable(f)
	used := map[*ir.Value]bool{}
	for _, g := range f.Module().Definitions() {
		used[g.Personality] = true
		for v := range g.Instrs() {
			for _, arg := range v.Args() {
				used[arg] = true
			}
		}
	}
	f.Module().Remove(func(g *ir.Global) bool {
		return g.Func != nil && !used[g.Value] && (g.IsDeclaration() || g.Linkage.IsLocal())
	})
}
