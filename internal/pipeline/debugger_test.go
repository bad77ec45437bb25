package pipeline_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/promote"
)

// A debugger stops a program at each call of stop, and reads the integer variables in scope.
// It works by making the program print an event wherever it has a record, with the record's values.
type debugger struct {
	m      *ir.Module
	printf *ir.Func
	events []event
}

// An event assigns a variable, starts a function, or else is a stop.
type event struct {
	record *ir.Record // with no values printed, its variable cannot be read
	starts *ir.Func
	stop   *ir.Value
}

func (d *debugger) print(at *ir.Value, e event, values ...*ir.Value) {
	b, i64 := ir.Builder{Block: at.Block(), Next: at}, d.m.Int(64)
	text := fmt.Sprintf("\n@ %d%s\n\x00", len(d.events), strings.Repeat(" %llu", len(values)))
	args := []*ir.Value{at.Func().NewPrivateVar("event", d.m.Bytes(text)).Value}
	for _, v := range values {
		if v.Type.IsPtr() {
			v = b.Cast(ir.OpPtrToInt, v, i64)
		}
		word := b.Resize(v, i64, false)
		if v.IsLocal() && v.Type != i64 {
			word = b.Or(word, i64.Int(-0x5a5a5a5a5a5a5a5b<<v.Type.Bits)) // a register may hold anything above the value
		}
		args = append(args, word)
	}
	b.Call(d.printf, args...)
	d.events = append(d.events, e)
}

// integerBits returns the size of a variable of integer type, or 0.
func integerBits(variable *ir.Node) int {
	t := variable.Field("type").Ref()
	for t != nil && slices.Contains([]string{"DW_TAG_typedef", "DW_TAG_const_type"}, t.Field("tag").Text()) {
		t = t.Field("baseType").Ref()
	}
	bits, err := strconv.Atoi(t.Field("size").Text())
	if err != nil || bits > 64 || !strings.Contains(t.Field("encoding").Text(), "signed") {
		return 0
	}
	return bits
}

// followStores makes the events of unoptimised code, where a variable's value is what was last stored to it.
func (d *debugger) followStores(r *ir.Record) {
	if slot := r.Values()[0]; slot.Op == ir.OpAlloca && promote.Type(slot) != nil {
		for _, user := range slot.UserList() {
			switch user.Op {
			case ir.OpStore:
				d.print(user, event{record: r}, user.Arg(0))
			case ir.OpCall:
				d.print(user, event{record: r})
			}
		}
	}
}

func (d *debugger) instrument(f *ir.Func, optimised bool) {
	dom := flow.Dominators(f)
	type placed struct {
		*ir.Record
		at *ir.Value
	}
	var records []placed
	var stops []*ir.Value
	for v := range f.Instrs() {
		for _, r := range v.Records() {
			if r.Kind != ir.DbgLabel && integerBits(r.Variable) != 0 && dom.Reachable(v.Block()) {
				records = append(records, placed{r, v})
			}
		}
		if v.Callee() != nil && v.Callee().Name() == "stop" {
			stops = append(stops, v)
		}
	}
	d.print(f.Entry().First(), event{starts: f})
	for _, r := range records {
		_, fragment := r.Expr.Words()
		isMissing := func(v *ir.Value) bool {
			return v.IsUndefOrPoison() || v.IsConst() && asm.IsGone(v) || !v.Type.FitsDwarf() || !dom.Available(v, r.at)
		}
		switch {
		case !optimised:
			d.followStores(r.Record)
		case r.Kind != ir.DbgValue:
		case fragment != nil || slices.ContainsFunc(r.Values(), isMissing):
			d.print(r.at, event{record: r.Record})
		default:
			d.print(r.at, event{record: r.Record}, r.Values()...)
		}
	}
	for _, stop := range stops {
		d.print(stop, event{stop: stop})
		stop.Erase()
	}
}

// evaluate runs a record's DWARF expression.
func evaluate(t *testing.T, r *ir.Record, args []uint64) uint64 {
	words, _ := r.Expr.Words()
	var stack []uint64
	if !r.ArgList {
		stack = args[:1]
	}
	for i := 0; i < len(words) && words[i] != "DW_OP_stack_value"; i++ {
		op := strings.TrimPrefix(words[i], "DW_OP_")
		if slices.Contains([]string{"LLVM_arg", "constu", "consts", "plus_uconst"}, op) {
			i++
			n := number(t, words[i])
			if op == "LLVM_arg" {
				n = args[n]
			}
			stack = append(slices.Clip(stack), n)
			if op != "plus_uconst" {
				continue
			}
		}
		x, y := stack[len(stack)-2], stack[len(stack)-1]
		stack = append(slices.Clip(stack[:len(stack)-2]), operate(t, op, x, y))
	}
	return stack[len(stack)-1] << (64 - integerBits(r.Variable)) >> (64 - integerBits(r.Variable))
}

func operate(t *testing.T, op string, x, y uint64) uint64 {
	sx, sy := int64(x), int64(y)
	if holds, ok := map[string]bool{"eq": x == y, "ne": x != y, "lt": sx < sy, "le": sx <= sy, "gt": sx > sy, "ge": sx >= sy}[op]; ok {
		return map[bool]uint64{true: 1}[holds]
	}
	results := map[string]uint64{
		"plus": x + y, "plus_uconst": x + y, "minus": x - y, "mul": x * y, "and": x & y, "or": x | y, "xor": x ^ y,
		"shl": x << y, "shr": x >> y, "shra": uint64(sx >> y),
	}
	if y != 0 {
		results["div"], results["mod"] = uint64(sx/sy), x%y
	}
	result, ok := results[op]
	if !ok {
		t.Fatalf("cannot evaluate %d %d DW_OP_%s", x, y, op)
	}
	return result
}

func number(t *testing.T, text string) uint64 {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// A sighting is what a debugger shows at one stop: values by the variables' names and lines.
type sighting struct {
	line   uint32
	values map[string]uint64
}

func debug(t *testing.T, m *ir.Module, optimised bool) (seen []sighting) {
	d := debugger{m: m, printf: m.Declare("printf", m.FuncType(m.Int(32), []*ir.Type{m.Ptr(0)}, true), ir.Attrs{})}
	for _, f := range m.Definitions() {
		d.instrument(f, optimised)
	}
	m.Commit()
	type held struct {
		record *ir.Record
		value  uint64
	}
	frames := map[*ir.Func]map[ir.Source]held{}
	for line := range strings.Lines(llvmtest.Run(t, asm.ModuleText(m), "lli", "-O0")) {
		words := strings.Fields(line)
		if len(words) < 2 || words[0] != "@" {
			continue
		}
		var values []uint64
		for _, word := range words[2:] {
			values = append(values, number(t, word))
		}
		switch e := d.events[number(t, words[1])]; {
		case e.starts != nil:
			frames[e.starts] = map[ir.Source]held{}
		case e.record != nil && values == nil:
			delete(frames[e.record.Before().Func()], e.record.Source())
		case e.record != nil:
			frames[e.record.Before().Func()][e.record.Source()] = held{e.record, evaluate(t, e.record, values)}
		default:
			s := sighting{e.stop.Loc.Line, map[string]uint64{}}
			for _, frame := range frames {
				for _, h := range frame {
					// Unoptimised, the variables of the callers count too, since they may come to share the frame.
					if v := h.record.Variable; !optimised || s.line != 0 && !h.record.IsUnbornAt(e.stop.Loc) {
						s.values[strings.Trim(v.Field("name").Text(), `"`)+" of line "+v.Field("line").Text()] = h.value
					}
				}
			}
			seen = append(seen, s)
		}
	}
	return seen
}

// stoppingProgram compiles a program that calls stop, and returns what a debugger sees of it unoptimised.
func stoppingProgram(t *testing.T, path string) (source string, truth []sighting) {
	// The attributes leave the optimiser all its freedom but that of deleting or reordering the stops.
	declaration := regexp.MustCompile(`(?m)^declare .*@stop\(\)`)
	source = declaration.ReplaceAllString(compile(t, path, "-g"), "$0 memory(inaccessiblemem: readwrite) nounwind willreturn")
	return source, debug(t, passtest.Parse(t, source), false)
}

// readVariables fails if a variable shows a wrong value after some passes. It returns the names of those that could be read.
func readVariables(t *testing.T, source, passes string, truth []sighting) (read map[string]bool) {
	got := debug(t, run(t, passtest.Parse(t, source), passes), true)
	if len(got) != len(truth) {
		t.Fatalf("it stops %d times, want %d", len(got), len(truth))
	}
	read, wrong := map[string]bool{}, map[string]bool{}
	for i, s := range got {
		for variable, value := range s.values {
			right, known := truth[i].values[variable]
			if known && value != right && !wrong[variable] {
				wrong[variable] = true
				t.Errorf("at stop %d, on line %d, %s shows %d, but is %d", i, s.line, variable, value, right)
			}
			if known {
				name, _, _ := strings.Cut(variable, " ")
				read[name] = true
			}
		}
	}
	return read
}

func TestDebuggerShowsTrueValues(t *testing.T) {
	const readable = `stage sum difference product quotient shifted logical remainder ratio mixed wide unsigned_wide index
		less below far narrow result i j twice down strided masked regrouped late early inner`
	source, truth := stoppingProgram(t, "testdata/debugged.c")
	// In the short pipelines a pass meets what others would have taken from it.
	for _, passes := range []string{
		"default<O1>", "default<O2>", "default<O3>,function(loop(loop-reduce))",
		"sroa,adce", "sroa,instcombine", "sroa,jump-threading", "sroa,instcombine,jump-threading",
		"sroa,instcombine,simplifycfg<switch-to-lookup;sink-common-insts>",
		"sroa,simplifycfg<switch-to-lookup;forward-switch-cond;hoist-common-insts;sink-common-insts>",
		"sroa,loop(simple-loop-unswitch)", "sroa,loop(indvars)", "sroa,simplifycfg,instcombine,loop(loop-rotate),loop(loop-idiom,indvars)",
	} {
		t.Run(passes, func(t *testing.T) {
			t.Parallel()
			read := readVariables(t, source, passes, truth)
			for name := range strings.FieldsSeq(readable) {
				if !read[name] {
					t.Errorf("%s can never be read", name)
				}
			}
		})
	}
}
