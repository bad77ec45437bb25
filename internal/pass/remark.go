package pass

import (
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// A RemarkKind says what a [Remark] reports.
type RemarkKind uint8

// The kinds of remark.
const (
	Applied RemarkKind = iota
	Missed
	Noted // a fact that bears on a decision, such as a budget that ran out
)

// A Remark is a pass's account of one decision.
type Remark struct {
	Kind    RemarkKind
	Pass    string
	Func    string
	Code    string
	Message string
	Hint    string
	Loc     *ir.Node   // where the loop or instruction is, or nil
	Cause   *ir.Node   // where the value to blame is, or nil
	Loop    *ir.Origin // the source loop, or nil
	Other   *ir.Origin // another loop that the message names, or nil
	// Spare says that this copy of the loop is only there for the cases that its split or rearranged form leaves.
	Spare bool
}

// Listening reports whether anybody reads remarks, for a pass whose explanation takes work.
func (c *Context) Listening() bool { return c.run.Remarks }

// Applied records what the running pass did to a loop, such as "unrolled 4 times". Call it before the loop goes. l may be nil.
func (f *Func) Applied(l *flow.Loop, code, format string, args ...any) {
	f.Count(code, 1)
	if f.Listening() {
		f.remark(Applied, l, why.Because(code, nil, format, args...))
	}
}

// AppliedAt is [Func.Applied] for what was done at an instruction.
func (f *Func) AppliedAt(v *ir.Value, code, format string, args ...any) {
	f.Count(code, 1)
	if f.Listening() {
		f.remark(Applied, nil, why.Because(code, v, format, args...))
	}
}

// Missed records why the running pass left something alone. l may be nil.
func (f *Func) Missed(l *flow.Loop, reason *why.Reason) {
	if f.Listening() {
		f.remark(Missed, l, reason)
	}
}

// Noted records a fact that the running pass has found.
func (f *Func) Noted(fact *why.Reason) {
	if f.Listening() {
		f.remark(Noted, nil, fact)
	}
}

// NotedOf is [Func.Noted] for a fact about a loop.
func (f *Func) NotedOf(l *flow.Loop, fact *why.Reason) {
	if f.Listening() {
		f.remark(Noted, l, fact)
	}
}

// OutOfBudget records that the running pass gave up because the function is beyond a named limit.
func (f *Func) OutOfBudget(budget string) {
	f.Count("OutOfBudget", 1)
	f.Noted(why.Because("OutOfBudget", nil, "gave up at the limit on %s", budget))
}

// Describe puts a reason into words, with the names that the writer would give.
func (f *Func) Describe(reason *why.Reason) string { return reason.Describe(irNames(f)) }

func (f *Func) remark(kind RemarkKind, l *flow.Loop, reason *why.Reason) {
	name := irNames(f)
	if f.run.Namer != nil {
		name = f.run.Namer(f)
	}
	r := Remark{Kind: kind, Pass: f.step.Name, Func: f.Name(), Code: reason.Code, Hint: reason.Hint}
	r.Message = reason.Describe(func(arg any) any {
		if other, isLoop := arg.(*flow.Loop); isLoop && other != l {
			r.Other = other.Header.Origin
		}
		return name(arg)
	})
	if reason.At != nil {
		r.Loc, r.Cause = reason.At.Loc, reason.At.Loc
	}
	if l != nil {
		r.Loop, r.Spare = l.Header.Origin, rewrite.IsSpare(l)
		if r.Loop != nil {
			r.Loc = r.Loop.Loc
		}
	}
	f.report.Remarks = append(f.report.Remarks, r)
}

// irNames calls values and blocks what the writer would.
func irNames(f *Func) func(any) any {
	return func(arg any) any {
		switch arg := arg.(type) {
		case *ir.Value:
			switch {
			case arg == nil || arg.IsErased():
			case arg.Op == ir.OpStore:
				return "the store to " + f.Namer().Operand(arg.Address())
			case arg.Callee() != nil:
				return f.Namer().Operand(arg.Called()) + "(…)"
			case arg.Type.IsVoid() && arg.Block() != nil:
				return "the " + arg.Op.String() + " in " + f.Namer().Label(arg.Block())
			default:
				return f.Namer().Operand(arg)
			}
		case *flow.Loop:
			return f.Namer().Label(arg.Header)
		case *ir.Block:
			if arg != nil && !arg.IsErased() {
				return f.Namer().Label(arg)
			}
		}
		return arg
	}
}

var namer = Analysis[*asm.Namer]{Name: "names", Compute: func(f *Func) *asm.Namer { return asm.NewNamer(f.Func) }}

// Namer returns the names that the writer would give the function's values and blocks.
func (f *Func) Namer() *asm.Namer { return namer.Of(f) }

// MarkOrigins gives the blocks of each loop its identity, unless they have one. A run that collects remarks starts with it.
func MarkOrigins(f *ir.Func) {
	loops := flow.FindLoops(flow.Dominators(f)).InnerFirst()
	if len(loops) == 0 || loops[0].Header.Origin != nil {
		return
	}
	names := asm.NewNamer(f)
	for _, l := range slices.Backward(loops) {
		origin := &ir.Origin{Func: f.Name(), Header: names.Label(l.Header), Loc: l.Loc()}
		for _, b := range l.Blocks() {
			b.Origin = origin
		}
	}
}

// Place returns file:line:column, or else the function and the loop.
func (r *Remark) Place() string {
	switch {
	case r.Loc != nil:
		return r.Loc.Position()
	case r.Loop != nil:
		return "@" + r.Loop.Func + ", loop " + r.Loop.Header
	}
	return "@" + r.Func
}

// Text returns the message and its hint.
func (r *Remark) Text() string {
	if r.Hint == "" {
		return r.Message
	}
	return r.Message + "; " + r.Hint
}
