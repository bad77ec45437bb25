package instcombine_test

import (
	"testing"

	"github.com/gyre/gyre/internal/opt/scalar/instcombine"
	"github.com/gyre/gyre/internal/rewrite/rules/rulestest"
)

func TestRulesHoldOnEveryInput(t *testing.T) { rulestest.Prove(t, &instcombine.Rules) }
