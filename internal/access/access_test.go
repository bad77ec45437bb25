package access_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// frame is a loop around a body, which has a[i] as %ai and b[i] as %bi.
const frame = `target datalayout = "LAYOUT"
declare void @opaque()
declare void @llvm.assume(i1)
declare void @llvm.lifetime.start.p0(ptr)

define void @f(ptr %a, ptr %b, i64 %n, i64 %k, ptr noalias %own, i1 %c) {
entry:
  %slot = alloca [2 x i32]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %ai = getelementptr inbounds i32, ptr %a, i64 %i
  %bi = getelementptr inbounds i32, ptr %b, i64 %i
  BODY
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = STAYS
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}
!0 = distinct !{!0, !{!"llvm.loop.parallel_accesses", !1}}
!1 = distinct !{}
!2 = distinct !{}
!3 = !{!"root"}
!4 = !{!"int", !3, i64 0}
!5 = !{!"float", !3, i64 0}
!6 = !{!4, !4, i64 0}
!7 = !{!5, !5, i64 0}
`

var shorthand = strings.NewReplacer("; ", "\n", "gep", "getelementptr", "SIMD", "!llvm.access.group !1", "INT", "!tbaa !6", "FLOAT", "!tbaa !7")

// A loop fills in the frame. By default it has n trips, and 64-bit pointers.
type loop struct{ body, stays, layout string }

func (l loop) parse(t *testing.T) (*ir.Func, *scev.Analysis) {
	t.Helper()
	source := strings.NewReplacer("BODY", shorthand.Replace(l.body), "STAYS", cmp.Or(l.stays, "icmp ne i64 %next, %n"), "LAYOUT", cmp.Or(l.layout, "e")).Replace(frame)
	f := passtest.Parse(t, source).Definitions()[0]
	return f, scev.New(flow.New(f))
}

func (l loop) analyse(t *testing.T) (*access.Loop, *why.Reason) {
	t.Helper()
	f, s := l.parse(t)
	return access.Analyse(s.Graph().Loops().Top()[0], s, alias.New(f, nil))
}

func (l loop) mustAnalyse(t *testing.T) *access.Loop {
	t.Helper()
	info, reason := l.analyse(t)
	if reason != nil {
		t.Fatal(reason)
	}
	return info
}

func TestStrides(t *testing.T) {
	for _, c := range []struct{ name, address, want string }{
		{"consecutive", "%p = gep i32, ptr %a, i64 %i", "%a by 4 []"},
		{"backwards", "%j = sub i64 %k, %i; %p = gep i32, ptr %a, i64 %j", "(%a + (4 * %k)) by -4 []"},
		{"invariant", "%p = gep i32, ptr %a, i64 1", "(4 + %a) by 0 []"},
		{"square", "%j = mul i64 %i, %i; %p = gep i32, ptr %a, i64 %j", "irregular"},
		{"loaded", "%j = load i64, ptr %bi; %p = gep i32, ptr %a, i64 %j", "irregular"},
		{"a bet on one element", "%j = mul i64 %i, %k; %p = gep i32, ptr %a, i64 %j", "%a by 4 [%k eq 1]"},
		{"no bet on a row", "%j = mul i64 %i, %n; %p = gep i32, ptr %a, i64 %j", "%a by (4 * %n) []"},
		{"narrow counter", "%t = trunc i64 %i to i8; %j = zext i8 %t to i64; %p = gep i32, ptr %a, i64 %j", "%a by 4 [{0,+,1}<%loop> does not wrap, unsigned]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			info := loop{body: c.address + "; %x = load i32, ptr %p"}.mustAnalyse(t)
			a, got := info.Accesses[len(info.Accesses)-1], "irregular"
			if a.Step != nil {
				got = fmt.Sprintf("%v by %v %v", a.Start, a.Step, info.SCEV.Predicates())
			}
			if got != c.want || info.Of(a.Instr) != a || info.Of(a.Instr.Address()) != nil {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

// summary lists the dependences, the groups that are checked against each other, and the assumptions.
func summary(info *access.Loop) string {
	var parts []string
	for _, d := range info.Dependences {
		kind := "forward"
		if d.Backward > 0 && d.Known {
			kind = fmt.Sprint("backward ", d.Backward)
		} else if d.Backward > 0 {
			kind = "unknown"
		}
		parts = append(parts, fmt.Sprintf("%d-%d %s", d.Earlier.Index, d.Later.Index, kind))
	}
	members := func(g *access.Group) (indices []int) {
		for _, a := range g.Members {
			indices = append(indices, a.Index)
		}
		return indices
	}
	for _, o := range info.Overlaps {
		parts = append(parts, fmt.Sprint("check ", members(o.A), members(o.B)))
	}
	for _, p := range info.SCEV.Predicates() {
		parts = append(parts, p.String())
	}
	return strings.Join(parts, ", ")
}

func TestDependences(t *testing.T) {
	const (
		scattered = "%j = mul i64 %i, %i; %p = gep i32, ptr %b, i64 %j; "
		onStack   = "%j = and i64 %i, 1; %jj = xor i64 %j, %k; %p = gep i32, ptr %slot, i64 %jj; "
		leaping   = "%j = shl i64 %i, 28; %p = gep inbounds i32, ptr %a, i64 %j; "
		column    = "%j = mul i64 %i, %n; %j1 = add i64 %j, 1; %p = gep inbounds i32, ptr %a, i64 %j; "
		update    = "%x = load i32, ptr %p; store i32 %x, ptr %p"
		sometimes = "br i1 %c, label %then, label %latch; then:; "
	)
	copyTo := func(offset int) string {
		return fmt.Sprintf("%%x = load i32, ptr %%ai; %%p = gep i8, ptr %%ai, i64 %d; store i32 %%x, ptr %%p", offset)
	}
	for _, c := range []struct {
		name string
		loop
		want string
	}{
		{"two loads", loop{body: "%x = load i32, ptr %ai; %y = load i32, ptr %bi"}, ""},
		{"in place", loop{body: copyTo(0)}, "0-1 forward"},
		{"writes behind", loop{body: copyTo(-8)}, "0-1 forward"},
		{"writes ahead", loop{body: copyTo(12)}, "0-1 backward 3"},
		{"straddles", loop{body: copyTo(10)}, "0-1 backward 2"},
		{"at the last trip", loop{body: copyTo(12), stays: "icmp ne i64 %next, 4"}, "0-1 backward 3"},
		{"past the last trip", loop{body: copyTo(12), stays: "icmp ne i64 %next, 3"}, ""},
		{"falling", loop{body: "%j = sub i64 0, %i; %p = gep i32, ptr %a, i64 %j; %x = load i32, ptr %p; %q = gep i32, ptr %p, i64 -2; store i32 %x, ptr %q"}, "0-1 backward 2"},
		{"interleaved", loop{body: "%p = gep i64, ptr %a, i64 %i; %x = load i32, ptr %p; %q = gep i8, ptr %p, i64 4; store i32 %x, ptr %q"}, ""},
		{"one cell", loop{body: "%x = load i32, ptr %a; store i32 %x, ptr %a"}, "0-1 backward 1"},
		{"two cells", loop{body: "%x = load i32, ptr %a; %p = gep i8, ptr %a, i64 4; store i32 %x, ptr %p"}, ""},
		{"in step by rows", loop{body: "%j = mul i64 %i, %n; %p = gep i32, ptr %a, i64 %j; " + update}, "0-1 unknown"},
		{"irregular", loop{body: scattered + "%x = load i32, ptr %p; store i32 %x, ptr %ai"}, "0-1 unknown"},
		{"a column", loop{body: column + update}, "0-1 forward, (3 + (4 * %n)) uge 7"},
		{"two columns", loop{body: column + "%x = load i32, ptr %p; %q = gep inbounds i32, ptr %a, i64 %j1; store i32 %x, ptr %q"}, "(7 + (4 * %n)) uge 15"},
		{"a column that may lap", loop{body: strings.ReplaceAll(column, "inbounds", "") + update}, "0-1 unknown"},
		{"a table", loop{body: "%j = load i8, ptr %own; %jj = zext i8 %j to i64; %p = gep i32, ptr %b, i64 %jj; %x = load i32, ptr %p; store i32 %x, ptr %ai"}, "check [1] [2]"},
		{"a table in the same array", loop{body: "%j = load i8, ptr %own; %jj = zext i8 %j to i64; %p = gep i32, ptr %a, i64 %jj; %x = load i32, ptr %p; store i32 %x, ptr %ai"}, "1-2 unknown"},
		{"too large a table", loop{body: "%j = load i32, ptr %own; %jj = zext i32 %j to i64; %p = gep i32, ptr %b, i64 %jj; %x = load i32, ptr %p; store i32 %x, ptr %ai"}, "1-2 unknown"},
		{"stored back", loop{body: "%x = load i32, ptr %a; store i32 %x, ptr %ai"}, ""},
		{"stored back in part", loop{body: "%x = load i32, ptr %b, align 1; store i32 %x, ptr %ai"}, "check [0] [1]"},
		{"stored back over another store", loop{body: "%x = load i32, ptr %b; store i32 0, ptr %own; store i32 %x, ptr %ai"}, "check [0] [2]"},
		{"noalias", loop{body: scattered + "%x = load i32, ptr %p; store i32 %x, ptr %own"}, ""},
		{"two arrays", loop{body: "%x = load i32, ptr %ai; store i32 %x, ptr %bi"}, "check [0] [1]"},
		{"neighbours share a check", loop{body: "%x = load i32, ptr %ai; %p = gep i8, ptr %ai, i64 4; %y = load i32, ptr %p; store i32 %x, ptr %bi"}, "check [0 1] [2]"},

		{"tags let a load move up", loop{body: "%x = load i32, ptr %ai, INT; store float 0.0, ptr %bi, FLOAT"}, ""},
		{"but not a store", loop{body: "store float 0.0, ptr %bi, FLOAT; %x = load i32, ptr %ai, INT"}, "check [0] [1]"},
		{"unless every trip reads the same", loop{body: "store float 0.0, ptr %bi, FLOAT; %x = load i32, ptr %a, INT"}, ""},
		{"and not only some", loop{body: "store float 0.0, ptr %bi, FLOAT; " + sometimes + "%x = load i32, ptr %a, INT"}, "check [0] [1]"},

		{"access group", loop{body: scattered + "%x = load i32, ptr %p, SIMD; store i32 %x, ptr %ai, SIMD"}, "0-1 forward"},
		{"one outside it", loop{body: scattered + "%x = load i32, ptr %p; store i32 %x, ptr %ai, SIMD"}, "0-1 unknown"},
		{"another loop's group", loop{body: scattered + "%x = load i32, ptr %p, !llvm.access.group !2; store i32 %x, ptr %ai, SIMD"}, "0-1 unknown"},
		{"a compound literal", loop{body: onStack + "store i32 1, ptr %slot, SIMD; %x = load i32, ptr %p, SIMD"}, "0-1 unknown"},

		{"may lap the address space", loop{body: leaping + sometimes + update, layout: "p:32:32"}, "0-1 forward, {%a,+,1073741824}<%loop> does not wrap, unsigned"},
		{"not if it always happens", loop{body: leaping + update, layout: "p:32:32"}, "0-1 forward"},
		{"nor with 64 bits", loop{body: leaping + sometimes + update}, "0-1 forward"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := summary(c.mustAnalyse(t)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestNearestDependenceLimitsTheWidth(t *testing.T) {
	const far = "%x = load i32, ptr %ai; %p = gep i32, ptr %ai, i64 8; store i32 %x, ptr %p"
	for _, c := range []struct {
		body  string
		width int
		code  string
	}{
		{"store i32 0, ptr %ai", access.Unlimited, ""},
		{far, 8, "Dependence"},
		{far + "; %q = gep i32, ptr %ai, i64 2; store i32 %x, ptr %q", 2, "Dependence"},
		{"%x = load i32, ptr %ai; %p = gep i32, ptr %b, i32 %x; store i32 0, ptr %p", 1, "MayAlias"},
	} {
		width, limit := loop{body: c.body}.mustAnalyse(t).MaxWidth()
		if width != c.width || (limit == nil) != (c.code == "") || limit != nil && limit.Reason().Code != c.code {
			t.Errorf("%s: the width is %d, because of %v", c.body, width, limit)
		}
	}
}

// TestCheck evaluates the run-time check for every nearby placement of two arrays, and compares it with the bytes that the trips touch.
func TestCheck(t *testing.T) {
	const base, trips, size = 1000, 6, 4
	for _, c := range []struct {
		name                    string
		load, store             string // the indices
		loadStride, storeStride int64
	}{
		{"forwards", "add i64 %i, 0", "add i64 %i, 0", 4, 4},
		{"backwards", "sub i64 0, %i", "sub i64 0, %i", -4, -4},
		{"opposed", "add i64 %i, 0", "sub i64 0, %i", 4, -4},
		{"strided", "mul i64 %i, 3", "add i64 %i, 0", 12, 4},
		{"fixed", "mul i64 %i, 0", "add i64 %i, 0", 0, 4},
		{"either way", "mul i64 %k, %twice", "add i64 %i, 0", -8, 4},
	} {
		body := fmt.Sprintf("%%twice = shl i64 %%i, 1; %%j = %s; %%p = gep inbounds i32, ptr %%a, i64 %%j; %%x = load i32, ptr %%p; "+
			"%%l = %s; %%q = gep inbounds i32, ptr %%b, i64 %%l; store i32 0, ptr %%q", c.load, c.store)
		for _, width := range []int{4, access.Unlimited} {
			info := loop{body: body}.mustAnalyse(t)
			check, passed := info.Check(info.Overlaps, width), 0
			for gap := int64(-100); gap <= 100; gap++ {
				inputs := map[string]int64{"a": base, "b": base + gap, "n": trips, "k": -1}
				env := scev.Env{Value: func(v *ir.Value) (apint.Int, bool) { return apint.Signed(64, inputs[v.Name()]), true }}
				harmful := false
				for load := range int64(trips) {
					for store := range int64(trips) {
						distance := gap + store*c.storeStride - load*c.loadStride
						reordered := width == access.Unlimited || store < load && load-store < int64(width)
						harmful = harmful || reordered && -size < distance && distance < size
					}
				}
				if safe, ok := env.Eval(check); !ok || safe.IsOne() && harmful {
					t.Errorf("%s, width %d: %v lets b = a%+d pass", c.name, width, check, gap)
				} else if safe.IsOne() {
					passed++
				}
			}
			if passed < 100 {
				t.Errorf("%s, width %d: %v lets only %d placements pass", c.name, width, check, passed)
			}
		}
	}
}

func TestOnlyDistancesCanBeCheckedWithoutACount(t *testing.T) {
	info := loop{body: "%x = load i32, ptr %ai; store i32 %x, ptr %bi", stays: "icmp ne i32 %x, 0"}.mustAnalyse(t)
	if info.Check(info.Overlaps, 4) == nil || info.Check(info.Overlaps, access.Unlimited) != nil {
		t.Error("a distance needs a count, or a range needs none")
	}
}

func TestRangeOfAnOccasionalAccessMustNotWrap(t *testing.T) {
	for body, want := range map[string]int{
		"store i32 %x, ptr %bi": 0,
		"br i1 %c, label %then, label %latch; then:; store i32 %x, ptr %bi": 2,
	} {
		info := loop{body: "%x = load i32, ptr %ai; " + body}.mustAnalyse(t)
		if info.Check(info.Overlaps, access.Unlimited) == nil || len(info.SCEV.Predicates()) != want {
			t.Errorf("%s: it assumes %v", body, info.SCEV.Predicates())
		}
	}
}

// A load that no trip makes would reach past an end of memory, while the store overwrites what the other load is about to read.
func TestRangeOfAGroupMustNotWrap(t *testing.T) {
	const (
		always    = "%x = load i32, ptr %ai; "
		sometimes = "br i1 %c, label %then, label %join; then:; %p = gep i32, ptr %ai, i64 FAR; %y = load i32, ptr %p; br label %join; join:; "
	)
	for _, c := range []struct {
		far     string
		a, safe int64
	}{{"-1000", 1000, 8000}, {"-251", 1000, 8000}, {"1000", -1000, -8000}} {
		for _, loads := range []string{always + sometimes, sometimes + always} {
			info := loop{body: strings.Replace(loads, "FAR", c.far, 1) + "store i32 %x, ptr %bi"}.mustAnalyse(t)
			check := info.Check(info.Overlaps, access.Unlimited)
			passes := func(a, b int64) bool {
				inputs := map[string]int64{"a": a, "b": b, "n": 6}
				env := scev.Env{Value: func(v *ir.Value) (apint.Int, bool) { return apint.Signed(64, inputs[v.Name()]), true }}
				result, _ := env.Eval(check)
				return result.IsOne()
			}
			if passes(c.a, c.a+4) || !passes(c.safe, 1<<20) {
				t.Errorf("%s, with FAR = %s: the check is %v", loads, c.far, check)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for body, want := range map[string]string{
		"br label %inner; inner:; br i1 %c, label %inner, label %out; out:": "NotInnermost",
		"store volatile i32 0, ptr %ai":                                     "VolatileOrAtomic",
		"%x = load atomic i32, ptr %ai acquire, align 4":                    "VolatileOrAtomic",
		"%x = atomicrmw add ptr %ai, i32 1 monotonic":                       "VolatileOrAtomic",
		"fence seq_cst":                                "VolatileOrAtomic",
		"%x = alloca i32":                              "VolatileOrAtomic",
		"%x = load <vscale x 4 x i32>, ptr %ai":        "ScalableAccess",
		"call void @opaque()":                          "Call",
		"call void @llvm.lifetime.start.p0(ptr %slot)": "Call",
		"call void @llvm.assume(i1 %c)":                "",
		strings.Repeat("store i32 0, ptr %ai; ", 257):  "TooManyAccesses",
	} {
		if _, reason := (loop{body: body}).analyse(t); cmp.Or(reason, &why.Reason{}).Code != want {
			t.Errorf("%.60s: got %v, want %s", body, reason, want)
		}
	}
}

func TestApart(t *testing.T) {
	const plusK = "%p = gep inbounds i32, ptr %ai, i64 %k; "
	assuming := func(tests ...string) (text string) {
		for i, test := range tests {
			text += fmt.Sprintf("%%t%d = icmp %s; call void @llvm.assume(i1 %%t%d); ", i, test, i)
		}
		return text
	}
	for _, c := range []struct {
		name, address string
		want          bool
	}{
		{"next element", "%p = gep i32, ptr %ai, i64 1; ", true},
		{"previous element", "%p = gep i32, ptr %ai, i64 -1; ", true},
		{"three bytes on", "%p = gep i8, ptr %ai, i64 3; ", false},
		{"three bytes back", "%p = gep i8, ptr %ai, i64 -3; ", false},
		{"another base", "%p = gep i32, ptr %bi, i64 1; ", false},
		{"any distance", plusK, false},
		{"a tested distance", assuming("sgt i64 %k, 0", "slt i64 %k, 1000") + plusK, true},
		{"one that may be zero", assuming("sge i64 %k, 0", "slt i64 %k, 1000") + plusK, false},
		{"one that may wrap", assuming("sgt i64 %k, 0") + plusK, false},
		{"past the last trip", "%p = gep i32, ptr %a, i64 100; ", true},
		{"at the last trip", "%p = gep i32, ptr %a, i64 99; ", false},
	} {
		f, s := loop{body: c.address + "store i32 0, ptr %ai; store i32 0, ptr %p", stays: "icmp ne i64 %next, 100"}.parse(t)
		var spans []access.Bytes
		var last *ir.Value
		for v := range f.Instrs() {
			if bytes, ok := access.BytesOf(s, v); ok {
				spans, last = append(spans, bytes), v
			}
		}
		if len(spans) != 2 || access.Apart(s, spans[0], spans[1], last) != c.want || access.Apart(s, spans[1], spans[0], last) != c.want {
			t.Errorf("%s: %v are not found %v", c.name, spans, c.want)
		}
	}
}
