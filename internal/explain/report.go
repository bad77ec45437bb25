// Package explain tells a programmer how often each loop runs, what the optimiser did to it, and why it did no more.
//
// It guesses at nothing. Trips and variables come from scalar evolution, on a copy of the module that is only
// cleaned up and inlined, so that its loops are still the source's. The rest is what the passes of the real
// pipeline said, matched to those loops by the identity that they keep through cloning.
package explain

// Version is that of the JSON form. It changes only if a field is removed or changes its meaning.
const Version = 1

// A Report covers one module.
type Report struct {
	Version   int         `json:"version"`
	Pipeline  string      `json:"pipeline"`
	DebugInfo bool        `json:"debugInfo"`
	Functions []*Function `json:"functions"` // those that have loops
	// SystemLoops counts the loops of system headers that are not listed where they are written.
	SystemLoops int `json:"systemLoops,omitempty"`
	// Processor is the one that most functions are compiled for. It is empty if the input names no target.
	Processor string `json:"processor,omitempty"`
	// Warnings say why the whole report may mislead.
	Warnings []string `json:"warnings,omitempty"`
	// Notes say what a filter has left out, or has not found.
	Notes []string `json:"notes,omitempty"`
	// Ranking says where costs come from: "profile" or "estimate".
	Ranking string `json:"ranking,omitempty"`
	// Summary has the loops that cost most, dearest first.
	Summary []Highlight `json:"summary,omitempty"`
	// Fates counts the loops of each fate, with those that -explain-missed leaves out.
	Fates map[Fate]int `json:"fates,omitempty"`
	// Units counts the compilations that the report of a build covers.
	Units int `json:"units,omitempty"`
}

// A Function holds its outermost loops.
type Function struct {
	Name   string  `json:"name"` // demangled
	Symbol string  `json:"symbol"`
	Loops  []*Loop `json:"loops"`
	// Processor is set where it differs from the report's.
	Processor string `json:"processor,omitempty"`
	// Units names, in the report of a build, the sources whose compilation had the function.
	Units []string `json:"units,omitempty"`
}

// A Position is a place in the source.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`

	directory string
}

// A Loop is a loop of the input.
type Loop struct {
	Position  *Position  `json:"position,omitempty"`
	Header    string     `json:"header"`            // its label in the IR
	Library   string     `json:"library,omitempty"` // the library's function that has the loop, if Position is a call of that
	Trips     Trips      `json:"trips"`
	Variables []Variable `json:"variables,omitempty"`
	Accesses  []Access   `json:"accesses,omitempty"`
	Outcomes  []Outcome  `json:"outcomes,omitempty"`
	Warnings  []string   `json:"warnings,omitempty"`
	Loops     []*Loop    `json:"loops,omitempty"`

	Fate Fate `json:"fate,omitempty"`
	// Cost is what is left after optimising, in simple instructions, less that of other loops which it holds or calls.
	Cost  float64 `json:"cost,omitempty"`
	Share float64 `json:"share,omitempty"` // of the cost of all loops, from 0 to 1
	// MostlyIn names the function, if there is one, whose calls make up most of the cost.
	MostlyIn string `json:"mostlyIn,omitempty"`
}

// Trips say how often a loop's body starts, each time that the loop is reached.
type Trips struct {
	Exact  string `json:"exact,omitempty"`
	AtMost string `json:"atMost,omitempty"`
	Reason string `json:"reason,omitempty"` // why there is no exact count
	// IfBoundStays is the count on condition that nothing in the loop changes its bound, which is in memory.
	IfBoundStays string `json:"ifBoundStays,omitempty"`
	Hint         string `json:"hint,omitempty"`
}

// A Variable is a value that one trip hands to the next.
type Variable struct {
	Name    string `json:"name"`
	Evolves string `json:"evolves"`
	Final   string `json:"final,omitempty"`
	// Samples are its first values, with 1 for everything that is not known.
	Samples []float64 `json:"samples,omitempty"`
}

// An Access is the loads or stores of one array with one stride.
type Access struct {
	Array  string `json:"array"`
	Writes bool   `json:"writes"`
	Stride string `json:"stride"` // in bytes, or "irregular"
}

// An Outcome is something that a pass did to a loop, or declined to do.
type Outcome struct {
	Pass  string    `json:"pass"`
	Done  bool      `json:"done"`
	Code  string    `json:"code"`
	Text  string    `json:"text"`
	Hint  string    `json:"hint,omitempty"`
	Cause *Position `json:"cause,omitempty"`
	// InlinedInto names the functions in whose copies of the loop this happened, if it did not in the loop's own.
	InlinedInto []string `json:"inlinedInto,omitempty"`
	// Units names, in the report of a build, the sources in whose compilation this happened, if it did not in all of the function's.
	Units []string `json:"units,omitempty"`

	host string // the symbol of the function whose copy Text and Hint are about
}

func walk(loops []*Loop, depth int, visit func(l *Loop, depth int)) {
	for _, l := range loops {
		visit(l, depth)
		walk(l.Loops, depth+1, visit)
	}
}
