package random

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A generator writes one random function, with its variables in allocas for mem2reg to turn into phis.
type generator struct {
	*rand.Rand
	*module
	entry, body strings.Builder
	temps       int
	params      []value
	vars        []variable
	loops       []*loop // from the outside in
	budget      int     // statements
	width       int     // that most of the function's integers have
	stem        string  // of the names of new values, which says what they are for
	nesting     int     // 1 in a function that another calls
	callee      *callee
	subprogram  string
	arrayTags   map[string]string // by pointer; nil unless the arrays have types
}

// A module is what the functions of one seed share.
type module struct {
	trailer   strings.Builder // declarations and metadata
	nodes     int
	borrowers []string // the names of those that have been written
	// themes are the kinds of statement that this module has besides the usual ones. Few at a time let each meet its like.
	themes       []func(*generator)
	sweeps       *rand.Rand // a stream of their own, so that a change to them leaves the rest of each seed as it is
	pragmaChance int        // for each loop, in per cent
	hasWitnesses bool
	hasRelations bool
	isDebugged   bool
	isBare       bool // it is freestanding
	integers     int  // the parameters besides the arrays
}

var themes = [...]func(*generator){
	(*generator).reuse, (*generator).pun, (*generator).overwriteUndefined, (*generator).describedLoad, (*generator).share, (*generator).lend,
	(*generator).divide,
}

// A value is an integer operand.
type value struct {
	text  string
	width int
}

func (v value) String() string { return fmt.Sprintf("i%d %s", v.width, v.text) }

type variable struct {
	slot  string
	width int
}

type loop struct {
	counter     variable
	latch, exit string
	path        string // in the nest, if it has a witness
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

// maybe returns a word and a space, some of the time.
func (g *generator) maybe(percent int, word string) string {
	if g.chance(percent) {
		return word + " "
	}
	return ""
}

// Function returns a module whose function @f is a random nest of loops. The same seed gives the same text.
func Function(seed uint64) string { return generate(seed, usualIntegers) }

// usualIntegers is how many integer parameters a function has, unless its target cannot pass so many.
const usualIntegers = 3

func generate(seed uint64, integers int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.width, g.budget = oneOf(g, 4, 8, 8, 8, 8, 16, 32, 32, 64), 3+g.IntN(10)
	g.module = &module{pragmaChance: oneOf(g, 0, 0, 0, 40), isDebugged: g.chance(12), isBare: g.chance(12), integers: integers}
	g.hasWitnesses, g.sweeps = g.chance(8), rand.New(rand.NewPCG(seed, sweepStream))
	if g.hasWitnesses {
		g.pragmaChance = 70
	}
	for _, theme := range themes {
		if g.chance(12) {
			g.themes = append(g.themes, theme)
		}
	}
	g.drawRelations(seed)
	text := g.function("i64 @f", g.maybe(5, "optsize"))
	if g.callee != nil {
		text = g.callee.text + text
	}
	if strings.Contains(text, "!tbaa") {
		g.trailer.WriteString(typeDescriptors)
	}
	if g.isDebugged {
		g.trailer.WriteString(compileUnit)
	}
	return with(library[:], text+g.trailer.String())
}

// function returns a definition. A generator writes only one.
func (g *generator) function(head, attrs string) string {
	var params []string
	for _, name := range arrays {
		params = append(params, "ptr "+g.maybe(20, "noalias")+g.maybe(10-10*g.nesting, "dereferenceable(64) align 8")+name)
	}
	if g.isDebugged {
		g.declareSubprogram()
	}
	if g.chance(10) {
		g.arrayTags = map[string]string{}
		for _, name := range arrays {
			g.arrayTags[name] = oneOf(g, memoryTypes[:]...).tag
		}
	}
	for i := range g.integers {
		g.params = append(g.params, value{fmt.Sprintf("%%n%d", i), g.someWidth()})
		params = append(params, fmt.Sprintf("i%d %s%s", g.params[i].width, g.maybe(60, "noundef"), g.params[i].text))
	}
	for range 2 + g.IntN(3) {
		g.vars = append(g.vars, g.newVariable(g.invariant(g.someWidth())))
	}
	g.maybeSweep()
	g.maybeStream()
	for g.loop(); g.budget > 0 && g.chance(30); {
		g.loop()
	}
	if g.hasRelations {
		g.relatedLoop()
	}
	g.emit("br label %%end\nend:")
	result := value{"0", 64}
	for range 1 + g.IntN(3) {
		result = g.binary("xor", g.binary("shl", result, value{"5", 64}), g.resize(g.get(oneOf(g, g.vars...)), 64))
	}
	if strings.Contains(g.body.String(), "%record") {
		result = g.binary("add", result, g.loadFrom(g.field()))
	}
	g.emit("ret %v", result)
	attrs += g.maybe(40, "mustprogress")
	if g.isBare {
		attrs += `"no-builtins" `
	}
	if strings.Contains(g.body.String(), "landingpad") {
		attrs += "personality ptr @__gxx_personality_v0 "
	}
	body := g.entry.String() + with(locals[:], g.body.String())
	if g.isDebugged {
		attrs, body = attrs+"!dbg "+g.subprogram+" ", g.withDebugInfo(body)
	}
	return fmt.Sprintf("define %s(%s) %s{\nentry:\n%s}\n", head, strings.Join(params, ", "), attrs, body)
}

var arrays = []string{"%a", "%b", "%c"}

func (g *generator) someWidth() int {
	if g.chance(75) {
		return g.width
	}
	return oneOf(g, 8, 16, 32, 64)
}

func (g *generator) emit(format string, args ...any) { fmt.Fprintf(&g.body, "  "+format+"\n", args...) }

func (g *generator) name(stem string) string {
	g.temps++
	return stem + strconv.Itoa(g.temps)
}

// temp emits an instruction that has a result, and returns its name.
func (g *generator) temp(format string, args ...any) string {
	name := g.name("%" + g.stem)
	g.emit(name[:1]+name+" = "+format, args...)
	return name
}

func (g *generator) slot(typ string) string {
	name := g.name("%v")
	fmt.Fprintf(&g.entry, "  %s = alloca %s\n  store %[2]s zeroinitializer, ptr %[1]s\n", name, typ)
	return name
}

func (g *generator) newVariable(start value) variable {
	v := variable{g.slot(fmt.Sprint("i", start.width)), start.width}
	g.set(v, start)
	return v
}

func (g *generator) get(v variable) value {
	return value{g.temp("load i%d, ptr %s", v.width, v.slot), v.width}
}

func (g *generator) set(v variable, x value) {
	g.emit("store %v, ptr %s", g.resize(x, v.width), v.slot)
}

// startBlock ends the current block with a jump to a new one.
func (g *generator) startBlock(label string) { g.emit("br label %%%s\n%[1]s:", label) }

// leaveIf branches to a label if a condition holds, and goes on in a new block.
func (g *generator) leaveIf(condition, label string) {
	g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:", condition, label, g.name("next"))
}

func (g *generator) stayIf(condition, label string) {
	g.emit("br i1 %s, label %%%[3]s, label %%%[2]s\n%[3]s:", condition, label, g.name("next"))
}
