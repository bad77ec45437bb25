package scev_test

import (
	"testing"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A subject is the last function of some IR, with its analysis.
type subject struct {
	*scev.Analysis
	f *ir.Func
}

func analyse(t testing.TB, source string) subject {
	t.Helper()
	m, err := asm.Parse("test.ll", []byte(source), asm.Options{})
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	defined := m.Definitions()
	return fresh(defined[len(defined)-1])
}

func fresh(f *ir.Func) subject { return subject{scev.New(flow.New(f)), f} }

func (s subject) value(name string) *ir.Value {
	for _, param := range s.f.Params {
		if param.Name() == name {
			return param
		}
	}
	for v := range s.f.Instrs() {
		if v.Name() == name {
			return v
		}
	}
	panic("no value %" + name)
}

func (s subject) of(name string) *scev.Expr { return s.Of(s.value(name)) }

func (s subject) outermost() *flow.Loop { return s.Graph().Loops().Top()[0] }

// env gives the parameters their values, and every loop one iteration number.
func env(n uint64, params ...apint.Int) *scev.Env {
	return &scev.Env{
		Value: func(v *ir.Value) (apint.Int, bool) {
			if v.Op != ir.OpParam {
				return apint.Int{}, false
			}
			return params[v.ID()], true
		},
		Iteration: func(*flow.Loop) (uint64, bool) { return n, true },
	}
}

func eval(t testing.TB, env *scev.Env, e *scev.Expr) apint.Int {
	t.Helper()
	x, ok := env.Eval(e)
	if !ok {
		t.Fatalf("cannot evaluate %v", e)
	}
	return x
}
