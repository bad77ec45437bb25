package inspect

import (
	"fmt"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
)

// ScalarEvolution writes each value's expression and each loop's counts, in LLVM's line format. Where
// LLVM only says that a count is unpredictable, a further line says why.
var ScalarEvolution = inspector("print<scalar-evolution>", "print recurrences, ranges, exit values and trip counts", printEvolution)

type printer struct {
	strings.Builder
	s      *scev.Analysis
	loops  *flow.Loops
	names  *asm.Namer
	format scev.Format
}

func printEvolution(f *pass.Func) {
	p := printer{s: f.SCEV(), loops: f.Loops(), names: f.Namer()}
	p.format = scev.Format{Value: p.names.Operand, Block: p.names.Label, NoWrap: p.s.NoWrap}
	name := p.names.Operand(f.Value)
	p.printf("Printing analysis 'Scalar Evolution Analysis' for function '%s':\n", f.Name())
	p.printf("Classifying expressions for: %s\n", name)
	for v := range f.Instrs() {
		if scev.Describes(v.Type) && !v.Op.IsCompare() {
			p.value(v)
		}
	}
	p.printf("Determining loop execution counts for: %s\n", name)
	for _, l := range p.loops.InnerFirst() {
		p.loop(l)
	}
	f.Printf("%s", p.String())
}

func (p *printer) printf(format string, args ...any) {
	for i, arg := range args {
		args[i] = p.name(arg)
	}
	fmt.Fprintf(&p.Builder, format, args...)
}

func (p *printer) name(arg any) any {
	switch arg := arg.(type) {
	case *scev.Expr:
		return p.format.Text(arg)
	case *ir.Value:
		if arg.Op.IsTerminator() {
			return p.names.Label(arg.Block())
		}
		return p.names.Operand(arg)
	case *ir.Block:
		return p.names.Label(arg)
	case *flow.Loop:
		return p.names.Label(arg.Header)
	}
	return arg
}

func (p *printer) value(v *ir.Value) {
	e := p.s.Of(v)
	r := p.s.Range(e)
	p.printf("  %s\n  -->  %v U: %v S: %v", strings.TrimSpace(p.names.Instr(v)), e, apint.Span(r.UMin(), r.UMax()), apint.Span(r.SMin(), r.SMax()))
	l := p.loops.Of(v.Block())
	if l == nil {
		p.printf("\n")
		return
	}
	if last := p.exitValue(e, l); last != nil {
		p.printf("\t\tExits: %v", last)
	} else {
		p.printf("\t\tExits: <<Unknown>>")
	}
	p.printf("\t\tLoopDispositions: { %v: %s", l, p.disposition(e, l))
	for l = l.Parent; l != nil; l = l.Parent {
		p.printf(", %v: %s", l, p.disposition(e, l))
	}
	p.printf(" }\n")
}

func (p *printer) exitValue(e *scev.Expr, l *flow.Loop) *scev.Expr {
	if p.s.Invariant(e, l) {
		return e
	}
	count := p.s.Backedges(l).Exact
	if count == nil {
		return nil
	}
	last, _ := p.s.ClosedForm(e, l, count)
	return last
}

func (p *printer) disposition(e *scev.Expr, l *flow.Loop) string {
	switch {
	case p.s.Invariant(e, l):
		return "Invariant"
	case p.s.AtIteration(e, l, p.s.Int(e.Type, 0)) != nil:
		return "Computable"
	}
	return "Variant"
}

func (p *printer) loop(l *flow.Loop) {
	counts, several := p.s.Backedges(l), ""
	if len(counts.Exits) != 1 {
		several = "<multiple exits> "
	}
	p.count(l, several, "", counts.Exact)
	p.exits(counts, "", func(c scev.Count) *scev.Expr { return c.Exact })
	if counts.Exact == nil {
		p.printf("  because %s\n", counts.Why.Describe(p.name))
	}
	if counts.Logarithmic != nil {
		p.count(l, "", "searched ", counts.Logarithmic)
	}
	p.count(l, "", "constant max ", counts.ConstMax)
	p.count(l, "", "symbolic max ", counts.Max)
	p.exits(counts, "symbolic max ", func(c scev.Count) *scev.Expr { return c.Max })
	if counts.Exact != nil {
		p.printf("Loop %v: Trip multiple is %d\n", l, p.s.TripMultiple(l, counts.Exact))
		return
	}
	if assumed := p.s.Predicated(l); assumed.Backedges().Exact != nil {
		p.printf("Loop %v: Predicated backedge-taken count is %s\n Predicates:\n", l, p.typed(assumed.Backedges().Exact))
		for _, predicate := range assumed.Predicates() {
			p.predicate(predicate)
		}
	}
}

func (p *printer) predicate(predicate scev.Predicate) {
	switch {
	case predicate.Rec == nil:
		p.printf("    Compare predicate: %v %v %v\n", predicate.X, predicate.Pred, predicate.Y)
	case predicate.NoWrap == ir.NSW:
		p.printf("    %v Added Flags: <nssw>\n", predicate.Rec)
	default:
		p.printf("    %v Added Flags: <nusw>\n", predicate.Rec)
	}
}

func (p *printer) count(l *flow.Loop, several, kind string, count *scev.Expr) {
	if count == nil {
		p.printf("Loop %v: %sUnpredictable %sbackedge-taken count.\n", l, several, kind)
	} else {
		p.printf("Loop %v: %s%sbackedge-taken count is %s\n", l, several, kind, p.typed(count))
	}
}

func (p *printer) exits(counts *scev.Counts, kind string, pick func(scev.Count) *scev.Expr) {
	for _, exit := range counts.Exits {
		if len(counts.Exits) > 1 {
			p.printf("  %sexit count for %s: %s\n", kind, strings.TrimPrefix(p.names.Label(exit.Block), "%"), p.typed(pick(exit.Count)))
		}
	}
}

func (p *printer) typed(count *scev.Expr) string {
	switch {
	case count == nil:
		return "***COULDNOTCOMPUTE***"
	case count.IsConst():
		return count.Type.String() + " " + p.format.Text(count)
	}
	return p.format.Text(count)
}
