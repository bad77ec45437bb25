package explain_test

import (
	"cmp"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
)

// This test holds the report to account. It explains a source file, and pastes what the printed formulas mention back into that
// file, where its own compiler evaluates each as the loop is reached, as a trip starts and when the loop is over. Then it runs the
// program on many inputs, and compares every count, start, step, final value and stride with what happened.
//
// Comments in the source say more:
//
//	// at most, // if the bound stays    on a header: the count that is expected; otherwise it must be exact
//	// NAME: POINTER                     in a body: the address that the report's NAME is accessed at
//	/* trip */                           in a call of a library: where its loop calls back

// A dialect is how one language is compiled and probed.
type dialect struct {
	prelude      string
	value, where string // formats that print an expression's value, and a pointer's address
	toIR, build  func(t *testing.T, source, output string)
}

func command(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	run := exec.CommandContext(t.Context(), program, args...)
	run.Stderr = &complaints
	output, err := run.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, &complaints)
	}
	return string(output)
}

func clangDialect(prelude string, flags ...string) dialect {
	run := func(t *testing.T, args ...string) {
		command(t, llvmtest.Tool(t, "clang"), slices.Concat(flags, []string{"-w"}, args)...)
	}
	return dialect{
		prelude: prelude, value: "VALUE(%s)", where: "note_value((long)(%s), 0, 8)",
		toIR: func(t *testing.T, source, output string) {
			run(t, "-O2", "-g", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", source, "-o", output)
		},
		build: func(t *testing.T, source, output string) {
			run(t, "-c", "-ftrapv", "-ftrapv-handler=give_up", source, "-o", output)
		},
	}
}

const (
	cPrelude = `void note_event(int, int), note_value(long, int, int);` + "\n" +
		`#define VALUE(x) note_value(__builtin_classify_type(x) == 5 ? (long)(x) / (long)sizeof *__builtin_choose_expr(__builtin_classify_type(x) == 5, (x), "") : (long)(x), ` +
		`_Generic((x), unsigned long: 1, default: 0), sizeof((x) + 0) == 8 ? 8 : sizeof(x))`
	cppPrelude = `extern "C" void note_event(int, int), note_value(long, int, int); ` +
		`template <class T> void VALUE(T x) { if constexpr (__is_integral(T)) note_value(x, __is_unsigned(T), sizeof x); else note_value((long)&*x / (long)sizeof *x, 0, 8); }`
	rustPrelude = `extern "C" { fn note_event(kind: i32, id: i32); fn note_value(x: i64, unsigned: i32, size: i32); } ` +
		`fn value<T: TryInto<i128>>(x: T) { let n: i128 = x.try_into().ok().unwrap(); unsafe { note_value(n as i64, (n > 0) as i32, size_of::<T>() as i32) } }`
)

func rustDialect() dialect {
	run := func(t *testing.T, args ...string) {
		command(t, rustc(t), append([]string{"--edition=2021", "-Awarnings", "--crate-name=loops", "-O"}, args...)...)
	}
	return dialect{
		prelude: rustPrelude, value: "value(%s)", where: "value(%s as *const _ as usize)",
		toIR: func(t *testing.T, source, output string) {
			run(t, "-g", "--crate-type=lib", "--emit=llvm-ir", "-Cno-prepopulate-passes", "-Ccodegen-units=1", source, "-o", output)
		},
		build: func(t *testing.T, source, output string) {
			run(t, "--crate-type=staticlib", "-Copt-level=1", source, "-o", output)
		},
	}
}

// rustc skips the test if there is none. Unlike clang, the project does not need it.
func rustc(t *testing.T) string {
	t.Helper()
	path, err := exec.LookPath("rustc")
	if err != nil {
		t.Skip("skipping: rustc is not installed")
	}
	return path
}

func TestPrintedFormulasAreWhatHappens(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		dialect
	}{
		"C":     {"loops.c", clangDialect(cPrelude)},
		"C++17": {"loops.cpp", clangDialect(cppPrelude, "-std=c++17", "-fno-access-control")}, // which only declares its containers
		"C++20": {"loops.cpp", clangDialect(cppPrelude, "-std=c++20", "-fno-access-control")},
		"Rust":  {"loops.rs", rustDialect()},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := filepath.Join("testdata", "truth", c.file)
			probes, lines := c.check(t, source), strings.Split(readFile(t, source), "\n")
			for _, p := range probes {
				wanted := p.Trips.Exact
				if strings.HasSuffix(lines[p.line], "// at most") {
					wanted = p.Trips.AtMost
				} else if strings.HasSuffix(lines[p.line], "// if the bound stays") {
					wanted = p.Trips.IfBoundStays
				}
				if wanted == "" || p.isVague || len(p.Warnings) > 0 || p.most < 2 {
					t.Errorf("line %d has the trips %+v and the warnings %q, and has made at most %d trips", p.line+1, p.Trips, p.Warnings, p.most)
				}
			}
			if name != "Rust" { // whose library differs from release to release
				passtest.Golden(t, source+".txt", listing(probes))
			}
		})
	}
}

// check explains a file, runs it with probes, and compares.
func (d dialect) check(t *testing.T, source string) []*probe {
	t.Helper()
	in := func(name string) string { return filepath.Join(t.ArtifactDir(), name) }
	d.toIR(t, source, in("ir.ll"))
	probes, probed := probesFor(t, readFile(t, source), reportOn(t, readFile(t, in("ir.ll")))), in("probed"+filepath.Ext(source))
	if err := os.WriteFile(probed, []byte(d.instrument(readFile(t, source), probes)), 0o644); err != nil {
		t.Fatal(err)
	}
	d.build(t, probed, in("loops.a"))
	command(t, llvmtest.Tool(t, "clang"), "testdata/truth/driver.c", in("loops.a"), "-lstdc++", "-lm", "-o", in("run"))
	replay(t, command(t, in("run")), probes)
	return probes
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A probe holds what the report claims of one loop, and what has been seen of the run of it that is under way.
type probe struct {
	*explain.Loop
	line      int // counted from 0
	count     string
	isVague   bool
	counters  []counter
	onEntry   []string // the expressions that each event prints
	onTrip    []string
	onExit    []string
	addresses []string // the arrays whose addresses are printed

	entry     environment
	last      environment
	lastPlace map[string]*big.Int
	trips     int64
	tests     int64
	most      int64
}

// A counter is a variable for which there is some formula.
type counter struct{ name, start, step, next, final string }

var (
	loopHeader  = regexp.MustCompile(`^ *(for|while|loop|do)\b.*\{( //.*)?$`)
	accessNote  = regexp.MustCompile(`// (\S+): (.*)$`)
	described   = regexp.MustCompile(`(^|[ (-])\[`)
	progression = regexp.MustCompile(`^from (.*) by (.*)$`)
)

func probesFor(t *testing.T, source string, report *explain.Report) (probes []*probe) {
	t.Helper()
	byLine := map[int]*explain.Loop{}
	var note func(loops []*explain.Loop)
	note = func(loops []*explain.Loop) {
		for _, l := range loops {
			byLine[l.Position.Line-1] = l
			note(l.Loops)
		}
	}
	for _, f := range report.Functions {
		note(f.Loops)
	}
	for i, line := range strings.Split(source, "\n") {
		if !loopHeader.MatchString(line) && !strings.Contains(line, "/* trip */") {
			continue
		}
		p := &probe{Loop: byLine[i], line: i}
		if p.Loop == nil {
			t.Fatalf("line %d has a loop that is not reported", i+1)
		}
		// A value in brackets cannot be pasted.
		plain := func(formula string) string {
			if !described.MatchString(formula) {
				return formula
			}
			p.isVague = true
			return ""
		}
		p.count = plain(cmp.Or(p.Trips.Exact, p.Trips.IfBoundStays, p.Trips.AtMost))
		p.onEntry = mentioned(t, p.onEntry, p.count)
		for _, v := range p.Variables {
			c := counter{name: v.Name, final: plain(v.Final)}
			if parts := progression.FindStringSubmatch(plain(v.Evolves)); parts != nil {
				c.start, c.step = parts[1], parts[2]
			} else if next, ok := strings.CutPrefix(v.Evolves, "becomes "); ok {
				c.next = next
			}
			if p.onEntry = mentioned(t, p.onEntry, c.start, c.step, c.final); c.start+c.next != "" {
				p.onTrip = mentioned(t, p.onTrip, c.name, c.next)
			}
			if p.counters = append(p.counters, c); c.final != "" {
				p.onExit = mentioned(t, p.onExit, c.name)
			}
		}
		for _, a := range p.Accesses {
			if a.Stride != "irregular" {
				p.onEntry = mentioned(t, p.onEntry, a.Stride)
			}
		}
		probes = append(probes, p)
	}
	return probes
}

// listing shows a reader what has been checked.
func listing(probes []*probe) string {
	var text strings.Builder
	for _, p := range probes {
		fmt.Fprintf(&text, "%d: %s%s%s\n", p.line+1, p.Trips.Exact, p.Trips.AtMost, p.Trips.IfBoundStays)
		for _, v := range p.Variables {
			fmt.Fprintf(&text, "    %v\n", v)
		}
		for _, a := range p.Accesses {
			fmt.Fprintf(&text, "    %v\n", a)
		}
	}
	return text.String()
}

// The events of a loop.
const (
	reached = iota
	tested  // the top of a trip: before the test, if there is one
	started
	accessed
	ended
)

func (d dialect) event(kind, id int, expressions []string) string {
	calls := []string{fmt.Sprintf("note_event(%d, %d)", kind, id)}
	for _, e := range expressions {
		calls = append(calls, fmt.Sprintf(d.value, e))
	}
	if d.prelude == rustPrelude {
		return "unsafe { " + strings.Join(calls, "; ") + " }"
	}
	return strings.Join(calls, ", ")
}

var (
	cFor   = regexp.MustCompile(`^ *for \(([^;]*);([^;]*);(.*)\) \{`)
	cWhile = regexp.MustCompile(`^ *while \((.*)\) \{`)
)

// instrument adds the probes to a source file.
func (d dialect) instrument(source string, probes []*probe) string {
	original := strings.Split(source, "\n")
	lines := slices.Clone(original)
	for id, p := range probes {
		line, _, _ := strings.Cut(original[p.line], " // ")
		entry, test, start, exit := d.event(reached, id, p.onEntry), d.event(tested, id, p.onTrip), d.event(started, id, nil), d.event(ended, id, p.onExit)
		if strings.Contains(line, "/* trip */") {
			lines[p.line] = entry + "; " + strings.Replace(line, "/* trip */", start+";", 1)
			if p.counters = nil; strings.HasSuffix(line, ";") {
				lines[p.line] += d.event(ended, id, nil) + ";"
			} else {
				lines[p.line] = "let result = {" + lines[p.line] + "}; " + d.event(ended, id, nil) + "; result"
			}
			continue
		}
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		end := p.line + slices.IndexFunc(original[p.line:], func(l string) bool { return strings.HasPrefix(l, indent+"}") })
		condition, isWhile := strings.CutPrefix(strings.TrimSuffix(line, "{"), indent+"while ")
		switch parts := cFor.FindStringSubmatch(line); {
		case parts != nil:
			line = fmt.Sprintf("%s; %s; for (; %s, %s;%s) { %s;", parts[1], entry, test, orTrue(parts[2]), parts[3], start)
		case cWhile.MatchString(line):
			line = fmt.Sprintf("%s; while (%s, %s) { %s;", entry, test, condition, start)
		case isWhile:
			line = fmt.Sprintf("%s; while { %s; %s } { %s;", entry, test, condition, start)
		default:
			line = fmt.Sprintf("%s; %s %s; %s;", entry, line, test, start)
		}
		lines[p.line], lines[end] = "{ "+line, lines[end]+" "+exit+"; }"
		for i := p.line + 1; i < end; i++ {
			if note := accessNote.FindStringSubmatch(original[i]); note != nil && strings.HasPrefix(original[i], indent+"  ") && isDirectlyIn(original[p.line+1:i]) {
				probed := d.event(accessed+ended*(1+len(p.addresses)), id, nil) + "; " + fmt.Sprintf(d.where, note[2]) + ";"
				p.addresses, lines[i] = append(p.addresses, note[1]), probed+lines[i]
			}
		}
	}
	return d.prelude + "\n" + strings.Join(lines, "\n")
}

func orTrue(condition string) string {
	if strings.TrimSpace(condition) == "" {
		return "1"
	}
	return condition
}

func isDirectlyIn(linesAbove []string) bool {
	return !slices.ContainsFunc(linesAbove, loopHeader.MatchString)
}

// replay reads the events that the program has printed, each a line of numbers: its kind, its loop, and a value and a width for each expression.
func replay(t *testing.T, events string, probes []*probe) {
	t.Helper()
	failed := map[int]bool{}
	for line := range strings.Lines(events) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		kind, _ := strconv.Atoi(words[0])
		id, _ := strconv.Atoi(words[1])
		if failed[id] {
			continue
		} else if problem := probes[id].see(t, kind, words[2:]); problem != "" {
			failed[id] = true
			t.Errorf("line %d, where %v: %s", probes[id].line+1, probes[id].entry, problem)
		}
	}
}

// see checks one event, and says what is wrong.
func (p *probe) see(t *testing.T, kind int, words []string) string {
	t.Helper()
	switch kind {
	case reached:
		p.entry, p.trips, p.tests, p.last, p.lastPlace = environmentOf(p.onEntry, words), 0, 0, nil, map[string]*big.Int{}
	case started:
		p.trips++
	case tested:
		now := environmentOf(p.onTrip, words)
		for _, c := range p.counters {
			want := now[c.name].n
			if c.start != "" {
				want = new(big.Int).Mul(big.NewInt(p.tests), p.entry.evaluate(t, c.step))
				if want.Add(want, p.entry.evaluate(t, c.start)); p.tests > 0 {
					want = now[c.name].wrap(want)
				}
			} else if c.next != "" && p.last != nil {
				want = p.last.evaluate(t, c.next)
			}
			if want != nil && want.Cmp(now[c.name].n) != 0 {
				return fmt.Sprintf("%+v, but on trip %d it is %v", c, p.tests, now[c.name].n)
			}
		}
		p.last, p.tests = now, p.tests+1
	case ended:
		return p.end(t, environmentOf(p.onExit, words))
	default:
		array, place := p.addresses[(kind-accessed)/ended-1], environmentOf([]string{""}, words)[""].n
		i := slices.IndexFunc(p.Accesses, func(a explain.Access) bool { return a.Array == array && a.Stride != "irregular" })
		if i < 0 {
			return fmt.Sprintf("%s has no stride, in %v", array, p.Accesses)
		} else if last := p.lastPlace[array]; last != nil && last.Sub(place, last).Cmp(p.entry.evaluate(t, p.Accesses[i].Stride)) != 0 {
			return fmt.Sprintf("it %v, but has moved by %v", p.Accesses[i], last)
		}
		p.lastPlace[array] = place
	}
	return ""
}

func (p *probe) end(t *testing.T, after environment) string {
	t.Helper()
	if p.most = max(p.most, p.trips); p.count != "" {
		if order := p.entry.evaluate(t, p.count).Cmp(big.NewInt(p.trips)); order < 0 || order > 0 && p.count != p.Trips.AtMost {
			return fmt.Sprintf("there were %d trips, and not %s", p.trips, p.count)
		}
	}
	p.entry["trips"] = observed{n: big.NewInt(p.trips)}
	for _, c := range p.counters {
		if c.final != "" && p.entry.evaluate(t, c.final).Cmp(after[c.name].n) != 0 {
			return fmt.Sprintf("%s ends at %v, and not at %s", c.name, after[c.name].n, c.final)
		}
	}
	return ""
}
