package deletion_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
)

func TestOuterLevelsOfAVeryDeepNestAreLeft(t *testing.T) {
	const depth, workedOn = 30, 24
	var source strings.Builder
	source.WriteString("define void @f(i1 %again) mustprogress {\nbr label %head0\n")
	for i := range depth {
		fmt.Fprintf(&source, "head%d:\nbr label %%head%d\nlatch%[2]d:\nbr i1 %%again, label %%head%[1]d, label %%latch%[1]d\n", i, i+1)
	}
	fmt.Fprintf(&source, "head%d:\nbr label %%latch%[1]d\nlatch0:\nret void\n}", depth)
	result := passtest.Case{Source: source.String(), Passes: "loop-deletion", Flags: []string{"-pass-remarks"}}.Optimise(t)
	if left := len(flow.New(result.Module.Definitions()[0]).Loops().InnerFirst()); left != depth-workedOn {
		t.Errorf("%d loops are left, not %d", left, depth-workedOn)
	}
	if !slices.ContainsFunc(result.Remarks, func(r pass.Remark) bool { return r.Code == "OutOfBudget" }) {
		t.Error("no remark says that a budget cut in")
	}
}
