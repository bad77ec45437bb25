package pipeline

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/triple"
)

// levels is a set of optimisation levels.
type levels uint8

const (
	o0 levels = 1 << iota
	o1
	o2
	o3
	os
	oz

	speed = o2 | o3
	most  = speed | os | oz
	all   = o1 | most
)

// LevelNames are the levels, as in default<O2>.
var LevelNames = []string{"O0", "O1", "O2", "O3", "Os", "Oz"}

// stages is a set of the standard pipelines, each of which has every level.
type stages uint8

// These are in the order of [pass.StandardPipelines].
const (
	alone       stages = 1 << iota // the module goes to the back end as it is
	preLink                        // it will be linked, and optimised again
	thinPreLink                    // likewise, by ThinLTO
	linked                         // it is the whole program
	thinLinked                     // it is one module of the program, with what ThinLTO has imported

	last = alone | linked | thinLinked
)

// A row is a pass, a group of rows, or a point at which a target or a user adds rows; and the levels that run it. $O stands for the level's name.
type row struct {
	step   string
	levels levels
	rows   []row
	point  Point
	not    stages // those that leave it out
}

// in confines a row to some stages.
func (r row) in(s stages) row {
	r.not = ^s
	return r
}

// only confines a row to some levels.
func (r row) only(l levels) row {
	r.levels = l
	return r
}

func on(l levels, step string) row       { return row{step: step, levels: l} }
func group(step string, rows ...row) row { return row{step: step, levels: o0 | all, rows: rows} }
func at(point Point) row                 { return row{levels: o0 | all, point: point} }

// standard is every level. A test checks the rules that its order must follow.
func standard() []row {
	return []row{
		// Early clean-up: into SSA form, and rid of what the front end's habits leave.
		at(Start),
		on(all, "globaldce<vfe-linkage-unit-visibility>").in(linked),
		on(all, "wholeprogramdevirt").in(linked),
		on(o0|all, "lowertypetests").in(linked),
		on(o0|all, "lowertypetests<partial>").in(thinLinked),
		on(o0|all, "ee-instrument"),
		group("coro-cond",
			on(o0|all, "coro-early"),
			on(o0, "coro-split"),
			on(o0, "coro-cleanup"),
			on(o0, "globaldce"),
		),
		on(all, "forceattrs"),
		on(all, "inferattrs"),
		on(all, "globaldce"),
		group("function",
			on(all, "lower-expect"),
			on(all, "simplifycfg"),
			on(all, "sroa"),
			on(all, "wrap-hashes"),
			on(all, "early-cse"),
			on(o3, "callsite-splitting"),
		),
		at(EarlySimplification),
		on(all, "ipsccp"),
		on(most, "called-value-propagation"),
		on(all, "globalopt"),
		group("function", at(Peephole), at(LateLoop), at(ScalarLate)).only(o0),
		at(beforeInlining),
		on(o0, "always-inline"),
		on(all, "always-inline<quiet>"),
		on(all, "require<globals-aa>"),

		// Inlining and simplification, callees first.
		group("cgscc", group("devirt<4>",
			on(all, "inline<$O>"),
			group("function", tidying()...),
			group("function<deferrable>", simplification()...),
			on(all, "function-attrs"),
		)).only(all),

		// Coroutines have had their callees inlined, and little else. Once split they are plain functions, which their callers can inline.
		group("coro-cond",
			on(all, "coro-split<innermost>"),
			on(all, "require<globals-aa>"),
			afterSplitting(),
			on(all, "coro-split"),
			on(all, "require<globals-aa>"),
			afterSplitting(),
			on(all, "coro-cleanup"),
		),
		on(o3, "argpromotion"),
		on(most&^o3, "argpromotion").in(linked),
		on(all, "deadargelim"),
		on(all, "globalopt"),
		on(all, "always-inline"),
		on(all, "elim-avail-extern").in(last),
		on(all, "globaldce"),
		on(all, "rpo-function-attrs"),
		on(all, "require<globals-aa>").in(last),

		// Late work, which makes code larger, on the functions that survive. Before linking it would only hinder inlining.
		at(OptimizerEarly),
		group("function", late()...).in(last),
		at(VectorizerStart).in(preLink | thinPreLink),
		at(OptimizerLast),
		on(all, "globaldce").in(last),
		on(all, "constmerge"),
		on(o0|all, "alloc-token").in(last),
		on(all, "cg-profile").in(last),
		on(o0|all, "name-anon-globals").in(preLink | thinPreLink),
		at(pipelineEnd),
		on(o0|all, "lowering-warning"),
	}
}

const cfg = "simplifycfg<switch-range-to-icmp>"

// afterSplitting inlines into the parts of coroutines, and those into their callers. A call of a part becomes direct once its ramp has been inlined.
func afterSplitting() row {
	elide := []row{on(all, "coro-elide")}
	return group("cgscc<revisit>", group("devirt<4>",
		on(all, "inline<$O>"),
		group("function", slices.Concat(tidying(), elide, simplification(), elide)...),
		on(all, "function-attrs"),
	)).only(all)
}

// tidying clears away what inlining leaves.
func tidying() []row {
	return []row{
		at(afterInlining),
		on(all, "sroa"),
		on(all, "wrap-hashes"),
		on(all, "early-cse<memssa>"),
		on(speed, "openmp-opt"),
		at(beforeBranches),
		on(most, "jump-threading"),
		on(most, "correlated-propagation"),
		on(all, cfg),
	}
}

func simplification() []row {
	return []row{
		on(all, "instcombine"),
		at(Peephole),
		on(most, "aggressive-instcombine"),
		on(o1|speed, "libcalls-shrinkwrap"),
		on(speed, "pgo-memop-opt"),
		on(most, "tailcallelim"),
		on(all, cfg),
		on(all, "reassociate"),
		on(most, "constraint-elimination"),
		group("loop-mssa",
			on(all, "loop-instsimplify"),
			on(all, "loop-simplifycfg"),
			on(all, "licm<no-allowspeculation>"),
			on(all&^oz, "loop-rotate"),
			on(oz, "loop-rotate<no-header-duplication>"),
			on(all, "licm"),
			on(all&^o3, "simple-loop-unswitch"),
			on(o3, "simple-loop-unswitch<nontrivial>"),
		),
		on(all, cfg),
		on(all, "instcombine"),
		group("loop",
			on(all, "loop-backedge"),
			on(all, "loop-idiom"),
			on(all, "indvars"),
			at(LateLoop),
			on(all, "loop-deletion"),
			on(speed|os, "loop-short-search<$O>"),
			on(all, "loop-unroll-full<$O>"),
		),
		on(all, "sroa"),
		at(afterUnrolling),
		on(most, "mldst-motion"),
		on(most, "gvn"),
		on(all, "sccp"),
		on(all, "bdce"),
		on(all, "instcombine"),
		on(most, "jump-threading"),
		on(most, "correlated-propagation"),
		on(all, "memcpyopt"),
		on(all, "adce"),
		on(most, "dse"),
		group("loop-mssa",
			on(most, "loop-relations"),
			on(most, "licm"),
		),
		at(ScalarLate),
		on(all, "simplifycfg<switch-range-to-icmp;hoist-common-insts;sink-common-insts>"),
		on(all, "instcombine"),
	}
}

func late() []row {
	return []row{
		on(all, "float2int"),
		on(all, "lower-constant-intrinsics"),
		group("loop",
			on(all&^oz, "loop-rotate"),
			on(all, "loop-backedge"),
			on(all&^speed, "simple-loop-unswitch"),
			on(speed, "simple-loop-unswitch<exits>"),
			on(most, "loop-idiom"),
			on(all, "loop-deletion"),
			on(speed, "loop-carry-chosen"),
		),
		on(o1|o2, "loop-unroll-and-jam<forced-only>"),
		on(o3, "loop-nests"),
		group("loop", on(speed, "licm<pieces-only>"), on(speed, "loop-split<$O>")), // both come back to each piece
		group("loop", on(speed, "loop-reciprocal<$O>")),
		group("loop", on(all, "loop-distribute<forced-only>")),
		at(VectorizerStart),
		on(most, "inject-tli-mappings"),
		group("loop", on(all, "loop-vectorize<$O>")),
		on(all, "infer-alignment"),
		group("loop", on(most, "loop-load-elim")),
		on(all, "instcombine"),
		on(all, "simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup;no-keep-loops;hoist-common-insts;sink-common-insts>"),
		on(most, "slp-vectorizer"),
		on(most, "vector-combine"),
		on(all, "instcombine"),
		group("loop", on(all, "loop-unroll<$O>")),
		on(all, "transform-warning"),
		on(all, "sroa<preserve-cfg>"),
		on(all, "instcombine"),
		group("loop-mssa", on(all, "licm")),
		on(all, "alignment-from-assumptions"),
		on(all, "loop-sink"),
		on(all, "instsimplify"),
		on(all, "div-rem-pairs"),
		on(all, "tailcallelim"),
		on(all, cfg),
		on(o3, "place-vzeroupper"),
		at(functionEnd),
	}
}

// levelText returns a standard pipeline, with the given words at its points.
func levelText(pipeline, name, forTriple string, words map[Point][]string) (string, bool) {
	index := slices.Index(LevelNames, name)
	if index < 0 {
		return "", false
	}
	v := variant{stages(1) << slices.Index(pass.StandardPipelines, pipeline), 1 << index, triple.Of(forTriple).Arch, words}
	return strings.ReplaceAll(strings.Join(v.render(standard()), ","), "$O", name), true
}

// A variant is one of the pipelines that the table stands for.
type variant struct {
	stage stages
	level levels
	arch  triple.Arch
	words map[Point][]string
}

func (v variant) render(rows []row) (steps []string) {
	for _, row := range rows {
		switch {
		case row.levels&v.level == 0 || row.not&v.stage != 0:
		case row.point != 0:
			steps = slices.Concat(steps, v.render(extension(v.arch, row.point)), v.words[row.point])
		case row.rows == nil:
			steps = append(steps, row.step)
		default:
			if inner := v.render(row.rows); len(inner) > 0 {
				steps = append(steps, row.step+"("+strings.Join(inner, ",")+")")
			}
		}
	}
	return steps
}
