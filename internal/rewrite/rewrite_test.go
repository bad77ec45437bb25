package rewrite_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/verify"
)

// A subject is a function under edit, with its parts by their names.
type subject struct {
	*flow.Graph
	v map[string]*ir.Value
	b map[string]*ir.Block
}

func (s subject) loop(header string) *flow.Loop { return s.Loops().Of(s.b[header]) }

const (
	diamond = `entry: br i1 %c, label %left, label %right
		left: %l = add nsw i32 %x, 1, !dbg !3
		  br label %join
		right: %r = add i32 %x, 1, !dbg !4
		  br label %join
		join: %phi = phi i32 [ %l, %left ], [ %r, %right ]
		  ret i32 %phi`
	counting = `entry: br label %loop
		loop: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
		  %next = add i32 %i, 1
		  %more = icmp ult i32 %next, %x
		  br i1 %more, label %loop, label %exit, !llvm.loop !5
		exit: %last = mul i32 %next, 2
		  ret i32 %last`
	guarded = `entry: br i1 %c, label %then, label %end
		then: %v = load i32, ptr %p, !noundef !{}, !range !{i32 0, i32 9}, !dbg !3
		  ret i32 %v
		end: ret i32 0`
)

// Each edit must leave valid IR whose text, with single spaces and no comments, matches has and not lacks.
var edits = []struct {
	name, body string
	edit       func(subject)
	has, lacks string
}{
	{"a speculated load keeps only what makes poison", guarded, func(s subject) {
		rewrite.Hoist(s.v["v"], s.b["entry"].Term(), rewrite.Speculative)
	}, `entry: %v = load i32, ptr %p, !range`, `noundef|load.*!dbg.*br`},
	{"a guaranteed load keeps its metadata", guarded, func(s subject) {
		rewrite.Hoist(s.v["v"], s.b["entry"].Term(), rewrite.Guaranteed)
	}, `entry: %v = load.*!noundef.* br i1`, ``},
	{"merged twins keep what they share", diamond, func(s subject) {
		rewrite.Merge(s.v["l"], s.v["r"])
		rewrite.Hoist(s.v["l"], s.b["entry"].Term(), rewrite.Common)
	}, `entry: %l = add i32 %x, 1, !dbg.*DILocation\(line: 0`, `nsw`},
	{"a record does not come before its value", `entry: %v = load i32, ptr %p
		  #dbg_value(i32 %v, !2, !DIExpression(), !3)
		  br i1 %c, label %then, label %end
		then: ret i32 %v
		end: ret i32 0`, func(s subject) {
		rewrite.Sink(s.v["v"], s.b["then"].Term())
	}, `entry: #dbg_value\(i32 poison.* then: %v = load i32, ptr %p #dbg_value\(i32 %v`, ``},
	{"a record stays above a split", `entry: #dbg_value(i32 %x, !2, !DIExpression(), !3)
		  br label %end
		end: ret i32 0`, func(s subject) {
		rewrite.SplitBlock(s.b["entry"].Term(), ".tail")
	}, `entry: #dbg_value\(i32 %x.* entry.tail: br`, ``},
	{"a record before its value follows that into a copy", `entry: br label %end
		end: #dbg_value(i32 %v, !2, !DIExpression(), !3)
		  %v = load i32, ptr %p
		  ret i32 %v`, func(s subject) {
		(&rewrite.Cloner{Suffix: ".copy"}).Blocks([]*ir.Block{s.b["end"]}, s.b["end"])
	}, `end.copy: #dbg_value\(i32 %v.copy,`, ``},

	{"a split edge keeps its phi entry", diamond, func(s subject) {
		rewrite.SplitEdge(s.b["left"], s.b["join"])
	}, `\[ %l, %join.edge \]`, ``},
	{"a split back edge takes the loop's node", counting, func(s subject) {
		rewrite.SplitEdge(s.b["loop"], s.b["loop"])
	}, `label %exit loop.edge: br label %loop, !llvm.loop`, ``},
	{"a split exit does not", counting, func(s subject) {
		rewrite.SplitEdge(s.b["loop"], s.b["exit"])
	}, `label %exit.edge, !llvm.loop`, `label %exit, !llvm.loop`},
	{"each half of a landing pad's edges gets a pad", `entry: invoke void @g() to label %next unwind label %pad
		next: invoke void @g() to label %end unwind label %pad
		pad: %e = landingpad i32 cleanup
		  ret i32 %e
		end: ret i32 0`, func(s subject) {
		rewrite.SplitPreds(s.b["pad"], []*ir.Block{s.b["entry"]}, ".one")
	}, `pad.one: \S+ = landingpad.*pad.split: \S+ = landingpad.*pad: \S+ = phi`, ``},
	{"static allocas stay in a split entry", `entry: %a = add i32 %x, 1
		  %slot = alloca i32
		  ret i32 %a`, func(s subject) {
		rewrite.SplitBlock(s.v["a"], ".rest")
	}, `entry: %slot = alloca i32 br label %entry.rest`, ``},
	{"a block that a phi tells apart is not bypassed", `entry: br i1 %c, label %empty, label %join
		empty: br label %join
		join: %phi = phi i32 [ 1, %entry ], [ 2, %empty ]
		  ret i32 %phi`, func(s subject) {
		rewrite.Bypass(s.b["empty"])
	}, `empty: br label %join`, ``},
	{"what is cut off goes, with its phi entries", diamond, func(s subject) {
		rewrite.KeepEdge(s.b["entry"], s.b["left"])
		rewrite.DeleteCutOff(s.Graph, s.b["right"], s.b["left"])
	}, `phi i32 \[ %l, %left \] ret`, `right`},
	{"a jump out of a loop has no node", counting, func(s subject) {
		rewrite.KeepEdge(s.b["loop"], s.b["exit"])
	}, `br label %exit exit:`, `%more`},

	{"the updater makes only the phis that it needs", diamond, func(s subject) {
		differing, same := rewrite.NewSSAUpdater(s.v["l"]), rewrite.NewSSAUpdater(s.v["r"])
		differing.Define(s.b["entry"], s.Func.Params[0])
		differing.Define(s.b["left"], s.v["l"])
		same.Define(s.b["entry"], s.Func.Params[0])
		ret := s.b["join"].Term()
		ret.SetArg(0, ir.Before(ret).Sub(differing.AtStart(s.b["join"]), same.AtStart(s.b["join"])))
	}, `phi i32 \[ %l, %left \], \[ %x, %right \].*sub i32 %l\S*, %x`, `phi i32.*phi i32.*phi i32`},
	{"a value leaves a closed loop through a phi", counting, func(s subject) {
		rewrite.FormLCSSA(s.Graph, s.loop("loop"))
	}, `exit: %next.lcssa = phi i32 \[ %next, %loop \] %last = mul i32 %next.lcssa`, ``},
	{"a second version has a node of its own, and shares the exit", counting, func(s subject) {
		rewrite.FormLCSSA(s.Graph, s.loop("loop"))
		rewrite.Version(s.loop("loop"), s.Func.Params[2], ".copy")
	}, `\[ %next, %loop \], \[ %next.copy, %loop.copy \].*= distinct !\{!\d+, !\d+\}.*= distinct !\{!\d+, !\d+\}`, ``},
	{"a threaded block's values meet in a phi", `entry: br i1 %c, label %left, label %join
		left: br label %join
		join: %phi = phi i32 [ 1, %left ], [ %x, %entry ]
		  %twice = shl i32 %phi, 1
		  br label %end
		end: ret i32 %twice`, func(s subject) {
		rewrite.Thread(nil, s.b["join"], []*ir.Block{s.b["left"]}, nil, nil)
	}, `join.thread: \S+ = shl i32 1, 1.*end: \S+ = phi`, ``},
	{"a counter that only feeds itself goes", strings.Replace(counting, "ult i32 %next", "ult i32 0", 1), func(s subject) {
		rewrite.Replace(s.v["last"], s.Func.Params[0])
		rewrite.DeleteDeadCycle(s.v["i"])
	}, `loop: %more`, `%next|%i\b`},
}

func TestEdits(t *testing.T) {
	spaces := regexp.MustCompile(`(\s|;.*)+`)
	for _, c := range edits {
		t.Run(c.name, func(t *testing.T) {
			m := passtest.Parse(t, "declare void @g()\ndefine i32 @f(i32 %x, ptr %p, i1 %c) personality ptr @g !dbg !1 {\n"+c.body+`
				}
				!llvm.module.flags = !{!0}
				!0 = !{i32 2, !"Debug Info Version", i32 3}
				!1 = distinct !DISubprogram(name: "f")
				!2 = !DILocalVariable(name: "v", scope: !1)
				!3 = !DILocation(line: 3, scope: !1)
				!4 = !DILocation(line: 4, scope: !1)
				!5 = distinct !{!5, !{!"llvm.loop.mustprogress"}}`)
			f := m.Lookup("f").Func
			s := subject{flow.New(f), map[string]*ir.Value{}, map[string]*ir.Block{}}
			for v := range f.Instrs() {
				s.v[v.Name()], s.b[v.Block().Name] = v, v.Block()
			}
			c.edit(s)
			if err := verify.Module(m, 1); err != nil {
				t.Fatal(err)
			}
			text := spaces.ReplaceAllString(asm.ModuleText(m), " ")
			if !regexp.MustCompile(c.has).MatchString(text) || c.lacks != "" && regexp.MustCompile(c.lacks).MatchString(text) {
				t.Errorf("want %s, and not %s, in\n%s", c.has, c.lacks, text)
			}
		})
	}
}
