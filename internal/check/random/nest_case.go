package random

import (
	"context"
	"fmt"
	"math/rand/v2"
)

// nestEffort allows fewer and longer runs than a loop gets, since nearly all are defined.
var nestEffort = effort{samples: 4, steps: 10_000}

// nestForms are the states in which the passes may find a nest, from as it was written to as -O3 leaves it.
var nestForms = [...]string{
	"mem2reg", "mem2reg,simplifycfg,early-cse", "mem2reg,early-cse,simplifycfg,loop-rotate", "mem2reg,instcombine,simplifycfg,loop-rotate,licm",
	"mem2reg,early-cse,instcombine,simplifycfg,loop-rotate,licm,indvars,loop-idiom,gvn,instcombine",
}

// NewNest returns the case of a seed's affine nests.
func NewNest(ctx context.Context, seed uint64) (c Case, err error) {
	defer catch(&err)
	g := &generator{Rand: rand.New(rand.NewPCG(seed, nestCaseStream))}
	const commonTargets = 4
	on, form := oneOf(g, oneOf(g, targets[:commonTargets], targets[:])...), oneOf(g, nestForms[:]...)
	source, isRow := nestOf(seed)
	c = Case{effort: nestEffort, Passes: []string{oneOf(g, "loop-nests", "loop-nests", "loop-nests", "loop-interchange", "loop-tile", "loop-unroll-and-jam")}}
	switch roll := g.IntN(100); {
	case roll < 3:
		form, c.Passes = nestForms[0], []string{"default<O3>"}
	case roll < 8: // these believe what the new nest's flags and hints say
		c.Passes = append(c.Passes, "licm", "loop-vectorize", "instcombine")
		c.Flags = []string{"force-vector-width=2"}
	case roll < 30 && isRow:
		c.Passes = []string{"loop-fusion"}
	}
	if g.chance(90) {
		c.Flags = append(c.Flags, "force-loop-nests=true")
	}
	if g.chance(90) {
		c.Flags = append(c.Flags, fmt.Sprint("loop-tile-size=", oneOf(g, 2, 3, 4, 4, 8)))
	}
	if g.chance(85) {
		c.Flags = append(c.Flags, fmt.Sprint("unroll-and-jam-count=", oneOf(g, 2, 2, 2, 3, 4)))
	}
	c.Source, err = on.prepare(ctx, source, form)
	return c, err
}
