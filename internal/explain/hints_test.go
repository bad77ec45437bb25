package explain_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

// A build is how a file is compiled and explained.
type build struct {
	extension string
	options   []string // as hints spell them
}

func (b build) report(t *testing.T, source string) *explain.Report {
	t.Helper()
	path := filepath.Join(t.TempDir(), "loops"+b.extension)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	var command *exec.Cmd
	if b.extension == ".rs" {
		args := []string{"--edition=2021", "--crate-type=lib", "-g", "-Copt-level=2", "-Cno-prepopulate-passes", "-Ccodegen-units=1", "--target=x86_64-unknown-linux-gnu", "--emit=llvm-ir=-", path}
		command = exec.CommandContext(t.Context(), llvmtest.Program(t, "rustc", "rustc"), append(args, b.options...)...)
		command.Env = append(os.Environ(), "RUSTC_BOOTSTRAP=1") // for algebraic_add
	} else {
		args := []string{"--target=x86_64-linux-gnu", "-w", "-g", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-", path}
		command = exec.CommandContext(t.Context(), llvmtest.Tool(t, "clang"), append(args, b.options...)...)
	}
	var complaints strings.Builder
	command.Stderr, command.Dir = &complaints, filepath.Dir(path)
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, &complaints)
	}
	job := &explain.Job{Input: func() (*ir.Module, error) { return passtest.Parse(t, string(text)), nil }, Title: "-O2", Settings: pass.Settings{}}
	for _, option := range b.options {
		if option = strings.Replace(option, "opt-level=", "-O", 1); strings.HasPrefix(option, "-O") {
			job.Title = option
		}
	}
	for _, flag := range pipeline.Flags() {
		if flag.Name == "vector-library" && slices.Contains(b.options, "-fveclib=libmvec") {
			job.Settings[flag] = []string{"LIBMVEC"}
		}
	}
	if job.Passes, err = pipeline.Parse("default<"+job.Title[1:]+">", ""); err != nil {
		t.Fatal(err)
	}
	report, err := job.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// loopsByLine lists a report's loops.
func loopsByLine(r *explain.Report) map[int]*explain.Loop {
	loops := map[int]*explain.Loop{}
	var add func(list []*explain.Loop)
	add = func(list []*explain.Loop) {
		for _, l := range list {
			loops[l.Position.Line] = l
			add(l.Loops)
		}
	}
	for _, f := range r.Functions {
		add(f.Loops)
	}
	return loops
}

func outcomesOf(l *explain.Loop) (text string, hints []string) {
	for _, o := range l.Outcomes {
		text += o.Text + "\n"
		hints = append(hints, o.Hint)
	}
	return text, slices.DeleteFunc(append(hints, l.Trips.Hint), func(hint string) bool { return hint == "" })
}

// A paragraph is the lines of one case.
type paragraph struct {
	first int // the number of its first line
	text  string
}

func paragraphsOf(source string) (all []paragraph) {
	line := 1
	for text := range strings.SplitSeq(source, "\n\n") {
		all, line = append(all, paragraph{line, text}), line+strings.Count(text, "\n")+2
	}
	return all
}

func (p paragraph) holds(line int) bool {
	return p.first <= line && line <= p.first+strings.Count(p.text, "\n")
}

// replace edits the source, which must have the pattern.
func replace(t *testing.T, text, pattern, with string) string {
	t.Helper()
	re := regexp.MustCompile(pattern)
	if !re.MatchString(text) {
		t.Fatalf("there is no %s in:\n%s", pattern, text)
	}
	return re.ReplaceAllString(text, with)
}

// makeChange does to a case what one change in a hint says, as a person would, and keeps each line in its place. @ marks the start of the loop.
func makeChange(t *testing.T, text, change string) string {
	t.Helper()
	match := func(pattern string) []string {
		return regexp.MustCompile("^" + pattern + "$").FindStringSubmatch(change)
	}
	each := func(list string, edit func(item string)) string {
		for _, item := range regexp.MustCompile(", | and ").Split(list, -1) {
			edit(item)
		}
		return text
	}
	if m := match(`((?:__)?restrict) on (.*)`); m != nil {
		return each(m[2], func(name string) {
			if name == "this" {
				text = replace(t, text, `(\(char m\))( \{|;)`, "$1 __restrict$2")
			} else {
				text = replace(t, text, `(?m)^(\w.*[*&])(`+name+`[,)].*\{)$`, "${1}"+m[1]+" $2")
			}
		})
	} else if m := match(`a local copy of (.*), made before the loop`); m != nil {
		return each(m[1], func(place string) {
			before, loop, _ := strings.Cut(text, "@")
			name := "copy_" + regexp.MustCompile(`\W`).ReplaceAllString(place, "_")
			place = strings.TrimPrefix(place, "this->")
			text = fmt.Sprintf("%s__typeof__(%s) %s = %[2]s; @%[4]s", before, place, name, replace(t, loop, `\b`+regexp.QuoteMeta(place)+`\b`, name))
		})
	} else if m := match(`ptrdiff_t as the type of (.*)`); m != nil {
		return each(m[1], func(name string) {
			text = replace(t, text, `(unsigned char|unsigned short|unsigned|short|int) `+name+`\b`, "ptrdiff_t "+name)
		})
	} else if m := match(`(.) in place of != in its test`); m != nil {
		return replace(t, text, `(@for [^;]*;[^;]*)!=`, "${1}"+m[1])
	} else if m := match(`(__builtin_.*) before the loop`); m != nil {
		return strings.Replace(text, "@", strings.ReplaceAll(m[1], " and ", "; ")+"; @", 1)
	} else if m := match(`#pragma (.*)`); m != nil {
		return strings.Replace(text, "@", `@_Pragma("`+m[1]+`") `, 1)
	} else if m := match(`(__attribute__\(\(always_inline\)\)|#\[inline\(always\)\]) on .*`); m != nil {
		return replace(t, text, `__attribute__\(\(noinline\)\)|#\[inline\(never\)\]`, m[1])
	}
	edit, known := map[string][2]string{
		"a fold by algebraic_add in place of sum()": {`sum\(\)`, "fold(0.0, |s: f32, &x| s.algebraic_add(x))"},
		"[] in place of at()":                       {`\.at\((.*?\])\)`, "[$1]"},
		"algebraic_add in place of +":               {`(\w+) \+ (\w+)`, "$1.algebraic_add($2)"},
		"get_unchecked in place of []":              {`table\[(.*?)\]`, "unsafe { *table.get_unchecked($1) }"},
	}[change]
	if !known {
		t.Fatalf("cannot follow %q", change)
	}
	return replace(t, text, edit[0], edit[1])
}

// A promise is one alternative of a hint, once it has been followed.
type promise struct {
	hint, outcome string
	line, index   int    // of the loop, and of its paragraph
	edited        string // that paragraph
}

var (
	alternativePattern = regexp.MustCompile(`^with (.*): (.*)$`)
	notePattern        = regexp.MustCompile(` \((if|it|for|part|those|in place|nightly|unsafe)\b[^()]*\)`)
)

// promiseOf follows an alternative, and returns the options that it asks for.
func promiseOf(t *testing.T, p paragraph, at *explain.Position, alternative string) (promise, string) {
	t.Helper()
	m := alternativePattern.FindStringSubmatch(alternative)
	if m == nil {
		t.Fatalf("%q gives no outcome", alternative)
	}
	lines := strings.Split(p.text, "\n")
	line := &lines[at.Line-p.first]
	*line = (*line)[:at.Column-1] + "@" + (*line)[at.Column-1:]
	text, options := strings.Join(lines, "\n"), ""
	for change := range strings.SplitSeq(notePattern.ReplaceAllString(m[1], ""), ", and ") {
		if strings.HasPrefix(change, "-") {
			options = change
		} else {
			text = makeChange(t, text, change)
		}
	}
	return promise{hint: alternative, outcome: m[2], line: at.Line, edited: strings.Replace(text, "@", "", 1)}, options
}

func (p promise) check(t *testing.T, l *explain.Loop) {
	t.Helper()
	text, _ := outcomesOf(l)
	for part := range strings.SplitSeq(strings.Replace(p.outcome, "unrolled and ", "", 1), ", ") {
		if isKept := strings.Contains(text, part) || part == "its trips can be counted" && l.Trips.Exact != ""; !isKept {
			t.Errorf("line %d: %q gives %+v and:\n%s%s", p.line, p.hint, l.Trips, text, p.edited)
		}
	}
	for _, caveat := range []string{"still calls", "trip by trip"} {
		if strings.Contains(text, caveat) && !strings.Contains(p.outcome, caveat) && strings.Contains(p.outcome, "vectorised") {
			t.Errorf("line %d: %q does not foresee:\n%s", p.line, p.hint, text)
		}
	}
}

// checkHints follows every hint for a file, and compiles it again. It returns the loops as they first were.
func checkHints(t *testing.T, b build, source string) map[int]*explain.Loop {
	t.Helper()
	type round struct {
		options string
		number  int // a paragraph has one change in each
	}
	paragraphs, loops, rounds := paragraphsOf(source), loopsByLine(b.report(t, source)), map[round][]promise{}
	for line, l := range loops {
		_, hints := outcomesOf(l)
		for _, hint := range hints {
			for alternative := range strings.SplitSeq(hint, "; or ") {
				index := slices.IndexFunc(paragraphs, func(p paragraph) bool { return p.holds(line) })
				p, options := promiseOf(t, paragraphs[index], l.Position, alternative)
				r := round{options: options}
				for slices.ContainsFunc(rounds[r], func(other promise) bool { return other.index == index }) {
					r.number++
				}
				p.index = index
				rounds[r] = append(rounds[r], p)
			}
		}
	}
	for r, promises := range rounds {
		// The other cases are left blank, which saves a search for their hints.
		texts := []string{paragraphs[0].text}
		for _, p := range paragraphs[1:] {
			texts = append(texts, strings.Repeat("\n", strings.Count(p.text, "\n")))
		}
		for _, p := range promises {
			texts[p.index] = p.edited
		}
		after := loopsByLine(build{b.extension, append(slices.Clone(b.options), strings.Fields(r.options)...)}.report(t, strings.Join(texts, "\n\n")))
		for _, p := range promises {
			p.check(t, after[p.line])
		}
	}
	return loops
}

func readCases(t *testing.T, extension string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/hints/loops" + extension)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestHintsWork(t *testing.T) {
	for _, extension := range []string{".c", ".cpp", ".rs"} {
		t.Run(extension, func(t *testing.T) {
			t.Parallel()
			source := readCases(t, extension)
			loops := checkHints(t, build{extension: extension}, source)
			for _, p := range paragraphsOf(source)[1:] {
				want, _, _ := strings.Cut(strings.TrimPrefix(p.text, "// want: "), "\n")
				said, hinted := "", ""
				for line, l := range loops {
					if text, hints := outcomesOf(l); p.holds(line) {
						said, hinted = said+text, hinted+strings.Join(hints, "\n")
					}
				}
				if said == "" || want == "none" && hinted != "" || want != "none" && !regexp.MustCompile(want).MatchString(said+hinted) {
					t.Errorf("the report says:\n%s%s\nof:\n%s", said, hinted, p.text)
				}
				if extension == ".rs" && regexp.MustCompile("pragma|restrict| -[fmO]").MatchString(notePattern.ReplaceAllString(hinted, "")) {
					t.Errorf("Rust is offered %s", hinted)
				}
			}
		})
	}
}

func TestHintsWorkUnderOtherOptions(t *testing.T) {
	const scale = "\n\nvoid f(float *a, int n) {\n  for (int i = 0; i < n; i++) a[i] *= 2;\n}"
	for _, c := range []struct {
		build
		source, want string
	}{
		{build{".c", []string{"-O1"}}, scale, "with -O2: vectorised"},
		{build{".c", []string{"-Os"}}, scale, "with -O2: vectorised"},
		{build{".c", []string{"--target=wasm32"}}, scale, "with -msimd128: vectorised"},
		{build{".c", []string{"--target=s390x-linux-gnu"}}, scale, "with -march=z14: vectorised"},
		{build{".c", []string{"--target=armv7-linux-gnueabihf", "-mfpu=neon"}}, scale, "with -ffast-math: vectorised"},
		{build{".c", []string{"-march=x86-64-v3"}}, "\n\nvoid f(char *a, int n) {\n  for (int i = 0; i < n; i++) if (a[i] > 9) a[i] = 0;\n}", "with -march=x86-64-v4: vectorised"},
		{build{".c", []string{"-O3"}}, "\n\nvoid f(float *a, int n) {\n  for (int i = 0; i < n; i++) a[i] = __builtin_fmodf(a[i], 3) / (a[i] * a[i] + 2);\n}", "-fno-math-errno"},
		{
			build{".rs", []string{"-Coverflow-checks=on"}},
			"\n\n#[no_mangle] pub fn f(a: &mut [u32]) {\n  for x in a { *x = *x * *x + 3; }\n}", "with -C overflow-checks=off: vectorised",
		},
	} {
		t.Run(strings.Join(c.options, " "), func(t *testing.T) {
			t.Parallel()
			if text, hints := outcomesOf(checkHints(t, c.build, c.source)[4]); !strings.Contains(strings.Join(hints, "\n"), c.want) {
				t.Errorf("%sThe hints are %q, and not %q", text, hints, c.want)
			}
		})
	}
}

func TestHintsForASuite(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("testdata/hints/suite.c")
	if err != nil {
		t.Fatal(err)
	}
	scalar, hinted := 0, 0
	for _, l := range checkHints(t, build{extension: ".c"}, string(source)) {
		if l.Fate == explain.Scalar {
			scalar++
			if slices.ContainsFunc(l.Outcomes, func(o explain.Outcome) bool { return o.Hint != "" }) {
				hinted++
			}
		}
	}
	if t.Logf("%d of %d scalar loops have a hint", hinted, scalar); 2*hinted < scalar {
		t.Error("that is fewer than half")
	}
}
