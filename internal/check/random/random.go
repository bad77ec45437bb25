// Package random tests the optimiser on loops that nobody wrote. From a seed it makes a nest of loops in narrow
// types, a target and a sequence of passes; it runs them under the verifier and the check; and it shrinks a failure.
package random

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/target"
)

// An effort is how many inputs a function gets, and how many steps each run.
type effort struct {
	samples int
	steps   int64
}

// usualEffort has enough steps for an i8 counter to go all the way round.
var usualEffort = effort{samples: 8, steps: 6000}

// A Case is a module and what to run on it.
type Case struct {
	Source string
	Passes []string
	Flags  []string // name=value
	// Extra passes may be named besides gyre's own.
	Extra []*pass.Pass

	effort effort // if not the usual
}

type machine struct{ triple, features string }

var targets = [...]machine{
	{"x86_64-pc-linux-gnu", ""}, {"x86_64-pc-linux-gnu", "+avx2"}, {"x86_64-pc-linux-gnu", "+avx512f,+avx512vl,+avx512bw"},
	{"aarch64-linux-gnu", ""}, {"powerpc64le-linux-gnu", ""}, {"s390x-linux-gnu", ""}, {"riscv64-linux-gnu", ""},
	{"armv7-linux-gnueabihf", ""}, {"i686-linux-gnu", ""}, {"nvptx64-nvidia-cuda", ""}, {"hexagon", ""}, {"", ""},
	{"thumbv6m-none-eabi", ""}, {"riscv32-unknown-elf", ""}, {"wasm32-unknown-unknown", ""}, {"mips-linux-gnu", ""}, {"i686-pc-windows-msvc", ""},
}

// forcing are the flags that make passes act where their costs would not let them.
var forcing = [...]string{
	"force-vector-width=2", "force-vector-width=4", "force-vector-interleave=2", "unroll-count=2", "unroll-count=3", "unroll-runtime=true",
	"unroll-allow-partial=true", "unroll-runtime-multi-exit=true", "unroll-peel-count=1", "replexitval=always", "force-loop-split=true",
	"force-loop-nests=true", "loop-tile-size=3", "unroll-and-jam-count=2",
}

// New returns the case of a seed.
func New(ctx context.Context, seed uint64) (c Case, err error) {
	defer catch(&err)
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	c.Source, err = oneOf(g, targets[:]...).prepare(ctx, Function(seed), "mem2reg")
	c.Passes = g.passes()
	for _, flag := range forcing {
		if g.chance(20) {
			c.Flags = append(c.Flags, flag)
		}
	}
	return c, err
}

// prepare returns a module for the machine, after some passes.
func (on machine) prepare(ctx context.Context, source, passes string) (string, error) {
	m, err := driver.Input{Name: "random.ll", Source: []byte(source), Triple: on.triple, Workers: 1}.Read()
	if err != nil {
		return "", err
	}
	target.Annotate(m, "", strings.FieldsFunc(on.features, func(r rune) bool { return r == ',' }))
	steps, err := pipeline.Parse(passes, m.Triple)
	if err == nil {
		_, err = steps.Run(ctx, m, pass.Options{Workers: 1})
	}
	return asm.ModuleText(m), err
}

// passes draws a level or a few passes, with those for loops the likeliest.
func (g *generator) passes() (names []string) {
	all := slices.DeleteFunc(pipeline.Passes(), func(p *pass.Pass) bool { return p.Required || strings.Contains(p.Name, "<") })
	forLoops := slices.DeleteFunc(slices.Clone(all), func(p *pass.Pass) bool {
		return p.Level() != pass.LoopLevel && !strings.Contains(p.Name, "loop") && !strings.Contains(p.Name, "vector")
	})
	count := 1 + g.IntN(5)
	switch g.IntN(6) {
	case 0, 1:
		names, count = append(names, "default<"+oneOf(g, "O1", "O2", "O2", "O3", "O3", "Os", "Oz")+">"), g.IntN(2)
	case 2:
		names = append(names, "instcombine", "simplifycfg", "loop-rotate")
	case 3: // invariants are written where they are used, and many loop passes need them outside
		names = append(names, "instcombine", "simplifycfg", "loop-rotate", "licm")
	}
	for range count {
		p := oneOf(g, oneOf(g, all, forLoops, forLoops)...)
		params := slices.DeleteFunc(strings.Fields(p.Params), func(word string) bool { return strings.HasSuffix(word, "=") || !g.chance(20) })
		if len(params) == 0 {
			names = append(names, p.Name)
		} else {
			names = append(names, p.Name+"<"+strings.Join(params, ";")+">")
		}
	}
	return names
}

func (c Case) parse() (*ir.Module, error) {
	return asm.Parse("random.ll", []byte(c.Source), asm.Options{Workers: 1})
}

// Run optimises and checks the case. If the optimiser is at fault, the error is a [*check.Difference], a [*Fault] or a [*pass.InternalError].
func (c Case) Run(ctx context.Context) (_ *check.Summary, err error) {
	defer catch(&err)
	m, err := c.parse()
	if err != nil {
		return nil, err
	}
	registry := pipeline.Registry(m.Triple)
	registry.Passes = append(registry.Passes, c.Extra...)
	input := func() (first *ir.Module, _ error) {
		if first, m = m, nil; first != nil {
			return first, nil
		}
		return c.parse()
	}
	allowed := cmp.Or(c.effort, usualEffort)
	job := check.Job{Input: input, Settings: pass.Settings{}, Workers: 1, Samples: allowed.samples, Steps: allowed.steps}
	job.Passes, err = registry.Parse(strings.Join(c.Passes, ","))
	for _, flag := range c.Flags {
		name, value, _ := strings.Cut(flag, "=")
		err = errors.Join(err, driver.Set(job.Settings, name, value))
	}
	if err != nil {
		return nil, err
	}
	summary, err := job.Run(ctx)
	if err == nil && strings.Contains(c.Source, "@"+witnessPrefix) {
		err = c.inspect(ctx, &job, inspectPragmas)
	}
	if err == nil && strings.Contains(c.Source, "!dbg") {
		err = c.inspect(ctx, &job, inspectDebugInfo)
	}
	return summary, err
}

// catch turns a panic outside any pass, as in the checker or an analysis that it asks, into a failure that can be shrunk.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = pass.Crash("(the tester)", cause)
	}
}

// String returns the case as a file for a pass's tests.
func (c Case) String() string {
	text := fmt.Sprintf("; passes: %s\n", strings.Join(c.Passes, ","))
	if len(c.Flags) > 0 {
		text += "; flags: -" + strings.Join(c.Flags, " -") + "\n"
	}
	return text + c.Source
}
