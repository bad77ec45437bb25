package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

const moduleFlags = "llvm.module.flags"

// A behaviour says how the values of a module flag combine.
type behaviour uint64

const (
	errorIfDifferent behaviour = iota + 1
	warnIfDifferent
	require
	override
	appendAll
	appendUnique
	maximum
	minimum // an input that lacks the flag has 0
)

// A flag is one input's module flag, or the combination of several.
type flag struct {
	behaviour behaviour
	name      string
	value     *ir.Node
	from      string // the input that gave the value
	inputs    int    // how many have it
}

func (u *unit) flag(n *ir.Node) *flag {
	number, _ := n.Op(0).AsUint() // the verifier has checked the shape
	f := &flag{behaviour(number), n.Op(1).AsString(), u.Node(n.Op(2)), u.source.ID, 1}
	// Older front ends gave these flags stricter behaviours than they have now.
	isStrict := f.behaviour == errorIfDifferent
	switch {
	case f.name == "PIC Level" && (isStrict || f.behaviour == maximum):
		f.behaviour = minimum
	case f.name == "PIE Level" && isStrict:
		f.behaviour = maximum
	case (f.name == "branch-target-enforcement" || strings.HasPrefix(f.name, "sign-return-address")) && isStrict:
		f.behaviour = minimum
	}
	return f
}

// joinFlags returns the result's module flags.
func (l *linker) joinFlags() (nodes []*ir.Node) {
	var flags []*flag
	byName := map[string]*flag{}
	for _, u := range l.units {
		for _, n := range u.source.Named(moduleFlags) {
			switch f := u.flag(n); {
			case f.behaviour == require:
				if !slices.ContainsFunc(flags, func(g *flag) bool { return g.behaviour == require && g.value == f.value }) {
					flags = append(flags, f)
				}
			case byName[f.name] == nil:
				byName[f.name], flags = f, append(flags, f)
			default:
				l.combine(byName[f.name], f)
			}
		}
	}
	for _, f := range flags {
		if _, isNumber := f.value.AsUint(); f.behaviour == minimum && f.inputs < len(l.units) && isNumber {
			f.value = f.value.Value().Type.Zero().AsMeta()
		}
		nodes = append(nodes, l.m.Tuple(l.m.Int(32).Int(int64(f.behaviour)).AsMeta(), l.m.MetaString(f.name), f.value))
	}
	for _, f := range flags {
		if f.behaviour == require {
			checkRequirement(f, byName)
		}
	}
	return nodes
}

func checkRequirement(f *flag, byName map[string]*flag) {
	name, wanted := f.value.Op(0).AsString(), f.value.Op(1)
	if found := byName[name]; found == nil {
		fail("%s requires the module flag %q, which no input has", f.from, name)
	} else if found.value != wanted {
		fail("%s requires the module flag %q to be %s, but %s makes it %s", f.from, name, describe(wanted), found.from, describe(found.value))
	}
}

// combine folds a later input's flag into f.
func (l *linker) combine(f, later *flag) {
	f.inputs++
	either := func(b behaviour) bool { return f.behaviour == b || later.behaviour == b }
	differ := func(report func(string, ...any)) {
		if f.value != later.value {
			report("the module flag %q is %s in %s, but %s in %s", f.name, describe(f.value), f.from, describe(later.value), later.from)
		}
	}
	switch {
	case f.behaviour == later.behaviour:
	case f.behaviour == override:
		return
	case later.behaviour == override:
		f.behaviour, f.value, f.from = override, later.value, later.from
		return
	case either(warnIfDifferent) && (either(maximum) || either(minimum)):
		differ(l.warn)
		f.behaviour = max(f.behaviour, later.behaviour)
	default:
		fail("the module flag %q has the behaviour %d in %s, but %d in %s", f.name, f.behaviour, f.from, later.behaviour, later.from)
	}
	switch f.behaviour {
	case errorIfDifferent, override:
		differ(fail)
	case warnIfDifferent:
		differ(l.warn)
	case maximum, minimum:
		ours, isNumber := f.value.AsUint()
		theirs, isNumberToo := later.value.AsUint()
		if !isNumber || !isNumberToo {
			fail("the module flag %q must be a number in both %s and %s", f.name, f.from, later.from)
		}
		if f.behaviour == maximum && theirs > ours || f.behaviour == minimum && theirs < ours {
			f.value, f.from = later.value, later.from
		}
	case appendAll, appendUnique:
		if !isTuple(f.value) || !isTuple(later.value) {
			fail("the module flag %q must be a list in both %s and %s", f.name, f.from, later.from)
		}
		// Interning each longer list would take time and space in the square of the number of inputs.
		if f.inputs == 2 {
			f.value = l.m.CopyNode(f.value)
		}
		for _, op := range later.value.Ops() {
			if f.behaviour == appendAll || !slices.Contains(f.value.Ops(), op) {
				f.value.AppendOp(op)
			}
		}
	}
}

func isTuple(n *ir.Node) bool { return n != nil && n.Kind == ir.TupleNode }

// describe returns a flag's value for a message.
func describe(value *ir.Node) string {
	switch {
	case value != nil && value.Kind == ir.ConstNode:
		return value.Value().String()
	case value != nil && value.Kind == ir.StringNode:
		return strconv.Quote(value.Text())
	case isTuple(value):
		return "a list of " + strconv.Itoa(len(value.Ops()))
	}
	return "a node"
}
