package explain

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// A kind of remedy. They go from the mildest to the most drastic, which is the order in which they are preferred and applied.
type kind uint8

const (
	level2 kind = iota
	localCopy
	knownSize
	restrict
	orderedTest
	wideCounter
	inlining
	noErrno
	newerProcessor
	widerProcessor
	level3
	vectorLibrary
	noSignedZeros
	finiteFloats
	regroup
	forceVectors
	noOverflowChecks
	// The last resorts.
	unchecked
	newestProcessor
	fastMath
	assumeSafety
)

func (k kind) isLastResort() bool { return k >= unchecked }

// isLike reports whether two kinds are degrees of one remedy, of which the user needs only one.
func (k kind) isLike(other kind) bool {
	families := [][]kind{{level2, level3}, {newerProcessor, widerProcessor, newestProcessor}}
	return k == other || slices.ContainsFunc(families, func(family []kind) bool { return slices.Contains(family, k) && slices.Contains(family, other) })
}

// A reach is what a remedy changes: one loop, one function, or if it is zero everything.
type reach struct {
	function string
	loop     loopID
}

// A remedy is one thing that the user can do, with its model: the change that it makes to the front end's IR, or to the job.
type remedy struct {
	kind    kind
	scope   reach
	label   string // the same in every copy of the input, and unique among a loop's candidates
	words   string // … stands for the subjects of all the remedies of this kind in a hint; a comma parts options
	subject string
	note    string // what the user promises by it, or should know
	apply   func()
}

func (r remedy) isOption() bool { return strings.HasPrefix(r.words, "-") }

func (r remedy) isAmong(list []remedy) bool {
	return slices.ContainsFunc(list, func(other remedy) bool { return other.label == r.label })
}

// candidatesFor returns the remedies that the loop's language has, and that bear on what the loop holds.
func (t *trial) candidatesFor(g *goal) (all []remedy) {
	host, home := t.function(g.host), t.function(g.id.home())
	if host == nil || home == nil {
		return nil // the optimiser has made it
	}
	lang := languageOf(home)
	if !g.counts {
		all = slices.Concat(t.levels(lang), t.processors(host, lang), t.floatRemedies(g, lang), t.checkRemedies(g.contents, lang))
	}
	if g.isOwn {
		all = slices.Concat(all, t.inlinings(g.contents, lang), t.sourceRemedies(g, home, lang))
	}
	for i, r := range all {
		if r.label == "" {
			all[i].label = r.words + r.subject
		}
	}
	slices.SortStableFunc(all, func(a, b remedy) int { return int(a.kind) - int(b.kind) })
	return all
}

func (l language) isClangs() bool { return l == languageC || l == languageCPP }

// editAttrs changes a function's own attributes.
func editAttrs(f *ir.Func, edit func(*ir.AttrSet) *ir.AttrSet) {
	attrs := f.Attrs()
	attrs.Fn = edit(attrs.Fn)
	f.SetAttrs(attrs)
}

func dropFromCall(v *ir.Value, kinds ...ir.AttrKind) {
	if attrs := v.Site().Attrs; v.Op.IsCall() && attrs.Fn.HasAny(kinds...) {
		attrs.Fn = attrs.Fn.Without(kinds...)
		v.SetSiteAttrs(attrs)
	}
}

func (t *trial) levels(lang language) (all []remedy) {
	offer := func(k kind, level string) {
		r := remedy{kind: k, words: level, apply: func() { t.setLevel(level) }}
		if lang == languageRust {
			r.words = "-C opt-level=" + strings.TrimPrefix(level, "-O")
			r.note = "for gyre, " + level
		}
		all = append(all, r)
	}
	if t.title != "-O2" && t.title != "-O3" {
		offer(level2, "-O2")
	}
	if t.title != "-O3" {
		offer(level3, "-O3")
	}
	return all
}

func (t *trial) setLevel(level string) {
	t.level = level
	// At these levels the front end has marked every function, and not only the cold ones.
	for _, f := range t.module.Definitions() {
		if (t.title == "-Os" || t.title == "-Oz") && !f.Has(ir.Cold) && languageOf(f) != otherLanguage {
			editAttrs(f, func(s *ir.AttrSet) *ir.AttrSet { return s.Without(ir.OptSize, ir.MinSize) })
			for v := range f.Instrs() {
				dropFromCall(v, ir.OptSize, ir.MinSize)
			}
		}
	}
}

func (t *trial) processors(host *ir.Func, lang language) (all []remedy) {
	upgrades := target.Of(host).Upgrades()
	own, hasOwn := host.Attrs().Fn.Lookup("target-cpu")
	if hasOwn && own != t.processor {
		return nil // an attribute in the source has chosen it, and no option changes that
	}
	for i, u := range upgrades {
		// The last of several is the rarest, and the one before it has doubled the vectors.
		r := remedy{kind: [...]kind{newestProcessor, widerProcessor, newerProcessor}[len(upgrades)-1-i], words: u.Flag}
		if u.CPU != "x86-64-v4" && len(upgrades) == 1 {
			r.kind = widerProcessor
		}
		features := u.Features
		switch {
		case lang.isClangs():
		case lang == languageRust && u.CPU != "":
			r.words, features = "-C target-cpu="+u.CPU, ""
		case lang == languageRust:
			r.words = "-C target-feature=" + features
		case u.CPU != "" && !hasOwn:
			r.words, features = "-mcpu="+u.CPU, ""
		default:
			continue // -mcpu does not replace a function's own processor
		}
		r.apply = func() { t.setProcessor(u.CPU, features) }
		all = append(all, r)
	}
	return all
}

func (t *trial) setProcessor(cpu, features string) {
	for _, f := range t.module.Funcs {
		if cpu != "" && f.Intrinsic == ir.NoIntrinsic {
			// clang tunes for "generic" only until a processor is named.
			editAttrs(f, func(s *ir.AttrSet) *ir.AttrSet {
				return s.Filter(func(a ir.Attr) bool { return a.Name != "target-cpu" && (a.Name != "tune-cpu" || a.Text != "generic") })
			})
		}
		target.AnnotateFunc(f, cpu, strings.Split(features, ","))
	}
}

const partOfFastMath = "part of -ffast-math"

func (t *trial) floatRemedies(g *goal, lang language) (all []remedy) {
	c := g.contents
	anyOp := func(*ir.Value) bool { return true }
	flagging := func(k kind, words, note string, flags ir.Flags, takes func(*ir.Value) bool) {
		all = append(all, remedy{kind: k, words: words, note: note, apply: func() { t.addFloatFlags(flags, takes) }})
	}
	switch {
	case !c.floats:
		return nil
	case lang.isClangs():
		flagging(noSignedZeros, "-fno-signed-zeros", partOfFastMath, ir.NoSignedZeros, anyOp)
		flagging(finiteFloats, "-ffinite-math-only", partOfFastMath, ir.NoNaNs|ir.NoInfs, anyOp)
		flagging(regroup, "-fassociative-math, -fno-signed-zeros", partOfFastMath, ir.Reassoc|ir.NoSignedZeros, anyOp)
		all = append(all, remedy{kind: fastMath, words: "-ffast-math", apply: t.useFastMath})
	case lang == languageRust:
		const algebraic = ir.Reassoc | ir.NoSignedZeros | ir.AllowReciprocal | ir.AllowContract
		const note = "nightly Rust; it may round otherwise"
		for _, op := range []struct {
			ir.Op
			method, sign, folder string
		}{{ir.OpFAdd, "add", "+", "sum"}, {ir.OpFSub, "sub", "-", ""}, {ir.OpFMul, "mul", "*", "product"}} {
			words := "algebraic_" + op.method + " in place of " + op.sign
			if op.folder != "" && op.folder == g.library {
				words = "a fold by algebraic_" + op.method + " in place of " + op.folder + "()"
			}
			flagging(regroup, words, note, algebraic, func(v *ir.Value) bool { return v.Op == op.Op })
		}
	default:
		flagging(finiteFloats, "nnan and nsz on its floating-point operations", "", ir.NoNaNs|ir.NoSignedZeros, anyOp)
		flagging(regroup, "reassoc on its floating-point operations", "", ir.Reassoc, anyOp)
	}
	if c.maths && lang.isClangs() {
		all = append(all, remedy{kind: noErrno, words: "-fno-math-errno", apply: t.dropErrno})
	}
	// glibc has the library. rustc has no option for it.
	flag := flagNamed("vector-library")
	hasLibrary := strings.HasPrefix(t.module.Triple, "x86_64") && strings.HasSuffix(t.module.Triple, "linux-gnu")
	if c.maths && lang != languageRust && hasLibrary && t.settings.String(flag, "none") == "none" {
		r := remedy{kind: vectorLibrary, words: "-vector-library=LIBMVEC", apply: func() { t.settings[flag] = []string{"LIBMVEC"} }}
		if lang.isClangs() {
			r.words, r.note = "-fveclib=libmvec", "for gyre, "+r.words
		}
		all = append(all, r)
	}
	return all
}

func flagNamed(name string) *pass.Flag {
	flags := pipeline.Flags()
	return flags[slices.IndexFunc(flags, func(flag *pass.Flag) bool { return flag.Name == name })]
}

// eachInstr visits all the module's instructions. The one in hand may be replaced.
func (t *trial) eachInstr(visit func(*ir.Value)) {
	for _, f := range t.module.Definitions() {
		for _, v := range slices.Collect(f.Instrs()) {
			visit(v)
		}
	}
}

func (t *trial) addFloatFlags(flags ir.Flags, takes func(*ir.Value) bool) {
	t.eachInstr(func(v *ir.Value) {
		if v.Op.AllowedFlags().Has(flags) && (v.Op == ir.OpFCmp || v.Type.Scalar().IsFloat()) && takes(v) {
			v.AddFlags(flags)
		}
	})
}

// dropErrno makes an intrinsic of each maths function that has one, as clang does.
func (t *trial) dropErrno() {
	t.eachInstr(func(v *ir.Value) {
		function := libfunc.Of(v)
		if !function.IsMath() || v.Op != ir.OpCall {
			return
		}
		args := v.AppendArgs(nil)[:v.NumCallArgs()]
		id := ir.IntrinsicNamed("llvm." + function.String())
		if slices.ContainsFunc(args, func(arg *ir.Value) bool { return arg.Type != v.Type }) {
			return
		} else if function.String() == "fmod" {
			v.Replace(ir.Before(v).Binary(ir.OpFRem, v.Flags()&ir.FastMath, args[0], args[1]))
		} else if id.IsKnown() && id.Accepts(t.module, args) {
			v.Replace(ir.Before(v).IntrinsicOf(id, v.Flags(), v.Type, args...))
		}
	})
}

// useFastMath also takes multiply-adds apart, since clang then leaves them to the back end.
func (t *trial) useFastMath() {
	t.dropErrno()
	t.eachInstr(func(v *ir.Value) {
		if b := ir.Before(v); v.Intrinsic() == ir.FMulAdd {
			v.Replace(b.Binary(ir.OpFAdd, 0, b.Binary(ir.OpFMul, 0, v.Arg(0), v.Arg(1)), v.Arg(2)))
		}
	})
	t.addFloatFlags(ir.FastMath, func(*ir.Value) bool { return true })
}

func (t *trial) checkRemedies(c contents, lang language) (all []remedy) {
	for _, check := range c.checks {
		r := remedy{kind: unchecked, note: "if every index is in range", apply: func() { t.dropChecks(check) }}
		switch {
		case check == atCheck && lang == languageCPP:
			r.words = "[] in place of at()"
		case check == boundsCheck && lang == languageRust:
			r.words, r.note = "get_unchecked in place of []", "unsafe; only "+r.note
		case check == overflowCheck && lang == languageRust:
			r.kind, r.words, r.note = noOverflowChecks, "-C overflow-checks=off", ""
		default:
			continue
		}
		all = append(all, r)
	}
	return all
}

func (t *trial) dropChecks(dropped checkKind) {
	for _, f := range t.module.Definitions() {
		for b := range f.Blocks() {
			if found, passed := checkAt(b); found == dropped {
				b.Term().SetArg(0, t.module.Bool().Bool(b.Term().Succ(0) == passed))
			}
		}
	}
}

// inlinings offers to force in each of the user's functions that a loop still calls.
func (t *trial) inlinings(c contents, lang language) (all []remedy) {
	const maxCallees = 3
	for _, symbol := range c.callees {
		callee := t.function(symbol)
		if callee == nil || len(c.callees) > maxCallees || isOptNone(callee) || callee.IsInterposable() || isLibrarys(callee) {
			return nil // the loop would keep a call
		}
		attribute := map[language]string{languageRust: "#[inline(always)]", otherLanguage: "alwaysinline"}[lang]
		if lang.isClangs() {
			attribute = "__attribute__((always_inline))"
		}
		r := remedy{kind: inlining, scope: reach{function: symbol}, label: "inline " + symbol, words: attribute + " on …", subject: demangled(symbol)}
		if callee.Has(ir.NoInline) {
			r.note = "in place of its mark against inlining"
		}
		r.apply = func() {
			editAttrs(callee, func(s *ir.AttrSet) *ir.AttrSet { return s.Without(ir.NoInline) })
			rewrite.AddFnAttrs(callee, ir.AlwaysInline)
			if lang == languageRust { // rustc repeats the mark on each call
				t.eachInstr(func(v *ir.Value) {
					if v.Callee() == callee {
						dropFromCall(v, ir.NoInline)
					}
				})
			}
		}
		all = append(all, r)
	}
	return all
}

// isLibrarys reports whether a function comes with the language, by its file or else by its name.
func isLibrarys(f *ir.Func) bool {
	if sub := f.Subprogram(); sub != nil {
		return isSystemFile(sub.Field("file").Ref())
	}
	namespace, _, _ := strings.Cut(strings.TrimPrefix(demangled(f.Name()), "<"), "::")
	return slices.Contains([]string{"std", "__gnu_cxx", "core", "alloc"}, namespace)
}
