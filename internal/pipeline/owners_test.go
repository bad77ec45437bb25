package pipeline_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A question is something that a pass must not do, or not without asking the package that owns the matter.
type question struct {
	does   string // what the source would say
	asks   string // what the same file must then say too; "" if nothing excuses it
	advice string
	exempt []string // each with its reason
}

var legalQuestions = []question{
	{does: `\.MoveBefore\(`, advice: "move code with rewrite.Hoist or rewrite.Sink"},
	{
		does: `\.Append\(\w+(\[\w+\])?\)$`, advice: "move code with rewrite.Hoist or rewrite.Sink",
		exempt: []string{"opt/ipo/reshape.go", "opt/gpu/features.go", "opt/ipo/inline/"}, // they place new instructions
	},
	{does: `\.MergeLocations\(`, advice: "merge instructions with rewrite.Merge", exempt: []string{"opt/scalar/simplifycfg/jump.go"}}, // returns
	{
		does: `\.IsConvergent\(|\bir\.(Convergent|NoMerge|NoDuplicate|Speculatable|StrictFP|NoImplicitFloat|Sanitize\w+)\b`, advice: "ask package legal",
		exempt: []string{"opt/ipo/attrs", "opt/ipo/inline/strictfp.go", "opt/bpf/"}, // they write these attributes
	},
	{does: `\.CanLoad\(`, advice: "ask legal.CanAddLoad"},
}

var targetQuestions = []question{
	{does: `\.Triple\b|internal/triple"`, advice: "only the target reads the triple"},
	{
		does: `\.Declare\(`, advice: "target.Library declares the C library's functions",
		exempt: []string{
			"opt/gpu/",                           // a target's own passes, which call its own library
			"opt/ipo/inline/",                    // intrinsics, by name
			"opt/bpf/",                           // likewise
			"opt/coro/",                          // likewise
			"opt/ipo/typetests_shared.go",        // likewise
			"opt/calls/hooks.go",                 // likewise
			"opt/calls/tokens.go",                // -fsanitize=alloc-token promises the functions
			"opt/vector/mappings.go",             // -vector-library promises the functions
			"opt/vector/vectorize/emit_value.go", // the call's attribute names the variant
		},
	},
	{does: `NewPrivateVar\(`, asks: `target\.CanAdd(Data|Table)\(`, advice: "ask target.CanAddTable"},
	{
		does: `\.Intrinsic\(ir\.Mem(set|cpy|move),`, asks: `target\.Can\w+MemOp\(`, advice: "ask target.CanAddMemOp",
		exempt: []string{
			"opt/ipo/inline/",  // the copy of a byval argument, which the call made too
			"opt/coro/",        // an object moves to the frame, for which there is no other way
			"opt/memory/sroa/", // parts of a copy that was there
		},
	},
	{
		does: `\bb\.(UDiv|URem)\(|\bb\.Binary\(ir\.Op[US](Div|Rem),`, asks: `\.(CanAdd|GainsByReciprocal)\(`, advice: "a division may be a call: ask Target.CanAdd",
		exempt: []string{"opt/loop/unroll/remainder.go"}, // decide.go has asked
	},
	{does: `\.Intrinsic\(ir\.(Ctlz|Cttz|[US]MulOverflow),`, asks: `\.CanAdd\(`, advice: "it may be a call: ask Target.CanAdd"},
	{
		does: `\.CC = `, asks: `target\.CanChangeConvention\(`, advice: "ask target.CanChangeConvention",
		exempt: []string{"opt/coro/", "opt/calls/tokens.go"}, // the conventions of new calls, which their callees decide
	},
	{does: `"(target-cpu|target-features|min-legal-vector-width|no-jump-tables)"`, advice: "only the target reads these", exempt: []string{"opt/gpu/"}},
}

func TestPassesAskWhatIsLegal(t *testing.T) { checkPasses(t, legalQuestions) }

func TestPassesAskTheTarget(t *testing.T) { checkPasses(t, targetQuestions) }

func checkPasses(t *testing.T, questions []question) {
	internal := os.DirFS("..")
	matches := func(pattern string, source []byte) bool { return regexp.MustCompile("(?m)" + pattern).Match(source) }
	err := fs.WalkDir(internal, "opt", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(internal, file)
		for _, q := range questions {
			isExempt := slices.ContainsFunc(q.exempt, func(prefix string) bool { return strings.HasPrefix(file, prefix) })
			if !isExempt && matches(q.does, source) && (q.asks == "" || !matches(q.asks, source)) {
				t.Errorf("%s matches %s: %s", file, q.does, q.advice)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
