package explain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// A grade is how well a loop has come out.
type grade uint8

const (
	scalar     grade = iota
	partly           // vectorised, but for calls or a recurrence, or only if a stride is 1
	vectorised       // or replaced by a routine or a formula; or, when a count is the goal, counted
)

// A fate is what one run of the pipeline has made of a loop in one function.
type fate struct {
	grade    grade
	lanes    int
	order    string // how it was rearranged with the loops around it, if it was
	trusting bool   // it is right only if the trips touch different elements of one array
	text     string
}

var (
	lanesPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`vectorised with (\d+) lanes`)
	})
	detailsPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`, (interleaved \d+ times|then \d+ lanes|of which the last (overlap|are masked)|with its accesses reordered|with an? [^,]*|with the last [^,]*|behind a run-time check (for overlap|of a counter or a stride|that .* in their array))`)
	})
)

// fateIn reads a loop's remarks.
func fateIn(host string, remarks []pass.Remark) (f fate) {
	var steps []string
	replacement, vectors, isRefused, isHampered := "", "", false, false
	for _, r := range remarks {
		switch done := r.Kind == pass.Applied; {
		case done && (r.Code == "Idiom" || r.Code == "ClosedForm" && replacement == ""):
			replacement = r.Message
		case r.Kind == pass.Missed && r.Pass == vectoriser:
			isRefused = true // in any function, since the host may now have been inlined
		case r.Func != host:
		case r.Code == "ScalarCalls" || r.Code == "ScalarCycle" || r.Code == "BetOnStride":
			isHampered = true
		case r.Code == "TrustedWithinArray":
			f.trusting = true
		case done && (r.Code == "Vectorized" || r.Code == "VectorizedAcross") && vectors == "":
			vectors = detailsPattern().ReplaceAllString(strings.TrimPrefix(r.Message, sharedPrefix), "")
		case done && r.Pass == "loop-nests":
			steps = appendNew(steps, map[string]string{
				"Tiled": "tiled", "Jammed": "unrolled and jammed", "InterchangedWith": "interchanged", "Fused": "fused", "FusedInto": "fused",
			}[r.Code])
		}
	}
	f.order = strings.Join(steps, ", ")
	if lanes := lanesPattern().FindStringSubmatch(vectors); lanes != nil {
		f.lanes, _ = strconv.Atoi(lanes[1]) // they are digits
		if f.grade, f.text = vectorised, vectors; isHampered {
			f.grade = partly
		}
	} else if replacement != "" && !isRefused {
		f.grade, f.text = vectorised, replacement
	}
	return f
}

// newsAfter tells a fate to one who knows the loop's present one.
func (f fate) newsAfter(was fate) string {
	if f.order == was.order || f.order == "" {
		return f.text
	}
	return strings.TrimSuffix(f.order+", "+f.text, ", ")
}

// A goal is something about a loop that a hint might improve: its vectors, or else its count.
type goal struct {
	id       loopID
	host     string // the function whose copy of the loop is judged
	counts   bool
	isOwn    bool   // its home is the user's to change
	library  string // the function that the user has called for the loop, if any
	was      fate
	contents contents
	hint     *string
	suffix   string // says which copy was tried, if the outcome is of several

	// The state of the search.
	candidates []remedy
	aim        grade      // the best that the candidates can do
	answers    [][]remedy // each is enough
}

// contents are what an optimised loop holds that bears on which remedies are worth a trial.
type contents struct {
	floats, maths, isNested bool
	isOpaque                bool     // it has a call or an access that no remedy removes
	callees                 []string // those that have a body
	checks                  []checkKind
}

func contentsOf(copies []*flow.Loop, host string) (c contents) {
	for _, l := range copies {
		if l.Header.Func.Name() != host {
			continue
		}
		c.isNested = c.isNested || l.Parent != nil
		for _, branch := range checksIn(l) {
			// One that a library makes for itself is not the user's to drop.
			if kind, _ := checkAt(branch.Block()); kind == overflowCheck || isUsersIndex(branch.Loc) {
				c.checks = appendNew(c.checks, kind)
			}
		}
		t := target.Of(l.Header.Func)
		for v := range l.Instrs() {
			c.floats = c.floats || v.Type.Scalar().IsFloat()
			switch callee := v.Callee(); {
			case libfunc.Of(v).IsMath() || v.Intrinsic().IsElementary():
				c.maths = true
			case v.Address() != nil && !v.IsSimple():
				c.isOpaque = true
			case !v.Op.IsCall() || v.Intrinsic() != ir.NoIntrinsic:
			case callee != nil && !callee.IsDeclaration():
				c.callees = appendNew(c.callees, callee.Name())
			case t.IsRealCall(v) && v.MayWrite():
				c.isOpaque = true
			}
		}
	}
	if c.callees != nil {
		c.floats, c.maths = true, true // what they hold is not known
	}
	return c
}

// isUsersIndex reports whether a place is in the user's code, or in an indexing function that this calls.
func isUsersIndex(loc *ir.Node) bool {
	_, callee := userFrame(loc)
	name, _, _ := strings.Cut(nameOf(subprogramOf(callee)), "<")
	return callee == nil || slices.Contains([]string{"index", "index_mut", "at"}, name)
}

// goalsFor returns what might be improved about a loop whose outcomes are settled.
func goalsFor(l *Loop, id loopID, isOwn bool, said []pass.Remark, copies []*flow.Loop) (goals []*goal) {
	if l.Trips.Exact == "" && isOwn && l.Library == "" && slices.ContainsFunc(copies, func(l *flow.Loop) bool { return !isOptNone(l.Header.Func) }) {
		goals = append(goals, &goal{id: id, host: id.home(), counts: true, isOwn: true, hint: &l.Trips.Hint})
	}
	for i, o := range l.Outcomes {
		isRefusal := !o.Done && (o.Pass == vectoriser && o.Code != "NotInnermost" || o.Code == "NoLoopPasses")
		if !isRefusal && (o.Code != "Vectorized" || len(l.Loops) > 0) {
			continue
		}
		g := &goal{id: id, host: o.host, isOwn: isOwn, library: l.Library, was: fateIn(o.host, said), contents: contentsOf(copies, o.host), hint: &l.Outcomes[i].Hint}
		if len(o.InlinedInto) > 1 {
			g.suffix = " (tried in " + o.InlinedInto[0] + ")"
		}
		// Two copies in one function cannot be told apart from run to run.
		if isRefusal == (g.was.grade == scalar) && !g.contents.isOpaque {
			goals = append(goals, g)
		}
	}
	return goals
}

// isMetBy reports whether a trial has done all that the search is after. With no better grade to be had, more lanes or a better order count.
func (g *goal) isMetBy(f fate) bool {
	if g.aim > g.was.grade {
		return f.grade >= g.aim && !f.trusting
	}
	return f.grade >= g.was.grade && (f.lanes > g.was.lanes || f.order != "" && g.was.order == "")
}
