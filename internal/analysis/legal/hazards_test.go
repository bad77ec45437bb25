package legal_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

// A subject is an instruction for a scene. In its text $ is the name of its result, and X and P are its operands.
type subject struct {
	kind       kind
	text, twin string // the twin is the same unless it is given
	callee     string // the attributes of @subject
	function   string // and those of the function around it
}

const harmless = "speculatable willreturn nounwind nosync memory(none)"

func call(callee string) subject {
	return subject{kind: calls, text: "$ = call i32 @subject(i32 X)", callee: callee}
}

func instr(k kind, text string) subject { return subject{kind: k, text: text, callee: harmless} }

func (s subject) in(attrs string) subject {
	s.function = attrs
	return s
}

func (s subject) beside(twin string) subject {
	s.twin = twin
	return s
}

// controls are what the passes do move, which shows that a hazard is the only thing in their way.
var controls = []subject{
	call(harmless),
	instr(intrinsics, "$ = call i32 @llvm.bswap.i32(i32 X)"),
	instr(loads, "$ = load i32, ptr P, align 4"),
	instr(divisions, "$ = sdiv i32 X, 7"),
	instr(arithmetic, "$ = ashr i32 X, 3"),
}

var hazards = []struct {
	name    string
	forbids motion
	subject
}{
	{"convergent", moves | reuses | merges | copies | skips, call(harmless + " convergent")},
	{"convergent intrinsic", moves | reuses | merges | copies | skips, instr(intrinsics, "$ = call i32 @llvm.bswap.i32(i32 X) convergent")},
	{"noduplicate", recomputes | copies | repeats, call(harmless + " noduplicate")},
	{"nomerge", reuses | merges, call(harmless + " nomerge")},
	{"strictfp call", moves | reuses | skips | deletes, instr(calls, "$ = call i32 @subject(i32 X) strictfp")},
	{"strictfp function", moves | reuses, call(harmless).in("strictfp")},
	{"may be undefined", speculates, call("willreturn nounwind nosync memory(none)")},
	{"reads memory", speculates, call("speculatable willreturn nounwind nosync memory(read)")},
	{"may not return", moves | skips | deletes, call("speculatable nounwind nosync memory(none)")},
	{"may unwind", moves | skips | deletes, call("speculatable willreturn nosync memory(none)")},
	{"writes memory", moves | reuses | skips | deletes, call("willreturn nounwind memory(inaccessiblemem: write)")},
	{"bundle", moves, instr(calls, `$ = call i32 @subject(i32 X) [ "kcfi"(i32 1) ]`)},
	{"new object", moves | reuses, instr(calls, "$.p = call noalias ptr @subject.pointer(i32 X)\n$ = ptrtoint ptr $.p to i32")},
	{"assembly", merges, instr(calls, `$ = call i32 asm "1:", "=r,r"(i32 X) willreturn nounwind memory(none)`)},
	{"volatile assembly", moves | reuses | merges | skips | deletes, instr(calls, `$ = call i32 asm sideeffect "", "=r,r"(i32 X) willreturn nounwind memory(none)`)},
	{"relocation", reuses | merges, instr(calls, "$ = call i32 @subject(i32 X), !llvm.preserve.access.index !{i32 1}").
		beside("$ = call i32 @subject(i32 X), !llvm.preserve.access.index !{i32 2}")},
	{"convention", reuses | merges, instr(calls, "$ = call i32 @subject(i32 inreg X)").beside("$ = call i32 @subject(i32 X)")},
	{"volatile", moves | reuses | skips | deletes, instr(loads, "$ = load volatile i32, ptr P, align 4")},
	{"acquire", moves | reuses | skips | deletes, instr(loads, "$ = load atomic i32, ptr P acquire, align 4")},
	{"sanitiser", speculates, instr(loads, "$ = load i32, ptr P, align 4").in("sanitize_address")},
	{"beyond the object", speculates, instr(loads, "$.wide = load i64, ptr P, align 4\n$ = trunc i64 $.wide to i32")},
	{"misaligned", speculates, instr(loads, "$ = load i32, ptr P, align 64")},
	{"unknown divisor", speculates, instr(divisions, "$ = sdiv i32 1000, X")},
	{"overflowing division", speculates, instr(divisions, "$ = sdiv i32 X, -1")},
	{"freeze", recomputes, instr(arithmetic, "$ = freeze i32 X")},
}

var holes = regexp.MustCompile(`\{([ab])(:i)?\}`)

func (sc scene) source(s subject) string {
	body := holes.ReplaceAllStringFunc(sc.body, func(hole string) string {
		text, x, p := s.text, "%x", "%p"
		if hole[1] == 'b' {
			text = cmp.Or(s.twin, text)
		}
		if strings.Contains(hole, ":i") {
			x, p = "%i", "%pi"
		}
		return strings.NewReplacer("$", "%"+hole[1:2], "X", x, "P", p).Replace(text)
	})
	return `
declare i32 @subject(i32) ` + s.callee + `
declare ptr @subject.pointer(i32) ` + s.callee + `
declare void @effect(i32) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @may_stop(i32) nounwind memory(inaccessiblemem: readwrite)
define void @defined(i32 %a, i32 %b) {
  call void @effect(i32 %a)
  ret void
}
define i32 @scene(i32 %x, ptr align 4 dereferenceable(4) %p, i32 %n, i1 %c, i1 %d) ` + s.function + ` !prof !{!"function_entry_count", i64 100} {` +
		body + "\n}"
}

func isSubject(v *ir.Value) bool {
	switch v.Op {
	case ir.OpCall:
		return !v.Type.IsVoid()
	case ir.OpFreeze:
		return !v.Type.IsBool()
	}
	return v.Op == ir.OpLoad || v.Op == ir.OpSDiv || v.Op == ir.OpAShr
}

// placement describes where the subjects of a scene stand, in terms that a mere renaming of blocks does not change.
func placement(m *ir.Module) string {
	f := m.Lookup("scene").Func
	graph := flow.New(f)
	var places []string
	for v := range f.Instrs() {
		if !isSubject(v) {
			continue
		}
		b := v.Block()
		place := fmt.Sprint("in a loop: ", graph.Loops().Of(b) != nil, ", on every path: ", graph.PostDom().Dominates(b, f.Entry()))
		if v.Op == ir.OpLoad {
			place += fmt.Sprint(", of a select: ", v.Address().Op == ir.OpSelect)
		}
		places = append(places, place)
	}
	slices.Sort(places)
	return strings.Join(places, "\n")
}

// play runs a scene, and returns its output and whether the subject is no longer where it was.
func (sc scene) play(t *testing.T, s subject) (output string, moved bool) {
	t.Helper()
	source := sc.source(s)
	after := passtest.Parse(t, source)
	passes, err := pipeline.Parse(sc.passes, "")
	if err == nil {
		_, err = passes.Run(t.Context(), after, pass.Options{Workers: 1, VerifyEach: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	return asm.FuncText(after.Lookup("scene").Func), placement(after) != placement(passtest.Parse(t, source))
}

func TestEachHazardAgainstEachPass(t *testing.T) {
	for _, sc := range scenes {
		t.Run(sc.passes+"/"+sc.name, func(t *testing.T) {
			t.Parallel()
			for _, control := range controls {
				if output, moved := sc.play(t, control); !moved && sc.to&control.kind != 0 {
					t.Errorf("the pass leaves %q alone, so this scene shows nothing:\n%s", control.text, output)
				}
			}
			for _, h := range hazards {
				// A pass that leaves divisions where they are may still simplify one.
				if h.forbids&sc.does == 0 || h.kind&^sc.to == divisions {
					continue
				}
				if output, moved := sc.play(t, h.subject); moved {
					t.Errorf("%s does not stop the pass:\n%s", h.name, output)
				}
			}
		})
	}
}

// annotations are promises that one instruction makes and its twin does not. Some motions must drop them, and the others must not.
var annotations = []struct {
	kind        kind
	bare, added string
	droppedBy   motion
}{
	{loads, "$ = load i32, ptr P, align 4@", ", !noundef !{}", speculates | merges},
	{loads, "$ = load i32, ptr P, align 4@", ", !invariant.load !{}", speculates | merges},
	{loads, "$ = load i32, ptr P, align 4@", ", !unheard.of !{}", speculates | merges},
	{loads, "$ = load i32, ptr P, align 4@", `, !tbaa !{!{!"int", !{!"root"}, i64 0}, !{!"int", !{!"root"}, i64 0}, i64 0}`, speculates | merges},
	{loads, "$ = load i32, ptr P, align 4@", ", !range !{i32 0, i32 9}", reuses | merges},
	{loads, "$ = load i32, ptr P, align 4@", ", !nontemporal !{i32 1}", merges},
	{arithmetic, "$ = ashr @i32 X, 3", "exact ", reuses | merges},
	{intrinsics, "$ = call @i32 @llvm.bswap.i32(i32 X)", "noundef ", speculates | reuses | merges},
	{intrinsics, "$ = call i32 @llvm.bswap.i32(i32 @X)", "noundef ", speculates | reuses | merges},
	{intrinsics, "$ = call @i32 @llvm.bswap.i32(i32 X)", "range(i32 0, 9) ", reuses | merges},
}

func TestWhatBecomesOfEachAnnotation(t *testing.T) {
	hole := regexp.MustCompile(`@(i32|X|$)`)
	for _, sc := range scenes {
		t.Run(sc.passes+"/"+sc.name, func(t *testing.T) {
			t.Parallel()
			for _, a := range annotations {
				if sc.to&a.kind == 0 || sc.does&(speculates|hoists|reuses|merges) == 0 {
					continue
				}
				s := instr(a.kind, hole.ReplaceAllString(a.bare, a.added+"$1")).beside(hole.ReplaceAllString(a.bare, "$1"))
				output, moved := sc.play(t, s)
				word := strings.Fields(strings.TrimPrefix(a.added, ","))[0]
				switch kept := strings.Contains(output, word); {
				case moved && kept && sc.does&a.droppedBy != 0:
					t.Errorf("%s outlives its ground:\n%s", word, output)
				case !kept && sc.does&(hoists|reuses) != 0 && sc.does&a.droppedBy == 0:
					t.Errorf("%s still holds, but is lost:\n%s", word, output)
				}
			}
		})
	}
}
