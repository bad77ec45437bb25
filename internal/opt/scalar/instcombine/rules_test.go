package instcombine_test

import (
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/opt/scalar/instcombine"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/rules"
	"github.com/gyre/gyre/internal/rewrite/rules/rulestest"
)

func TestRulesHoldOnEveryInput(t *testing.T) { rulestest.Prove(t, &instcombine.Rules) }

// TestRulesDoNotLoop runs the whole pass on instances of each rule. Rules that undid each other would use up its budget.
func TestRulesDoNotLoop(t *testing.T) {
	rulestest.Examples(&instcombine.Rules, func(r *rules.Rule, f *ir.Func) {
		source := `target datalayout = "n2:3:4:5"` + "\n" + asm.FuncText(f)
		c := passtest.Case{Source: source, Passes: "instcombine<verify-fixpoint>", Flags: []string{"-pass-remarks"}}
		if len(c.Optimise(t).Remarks) > 0 {
			t.Errorf("%s\n\tdoes not settle on\n%s", r.Text, source)
		}
	})
}

func TestCases(t *testing.T) { passtest.Run(t) }
