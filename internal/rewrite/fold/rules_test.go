package fold_test

import (
	"testing"

	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules/rulestest"
)

func TestIdentitiesHoldOnEveryInput(t *testing.T) { rulestest.Prove(t, &fold.Identities) }
