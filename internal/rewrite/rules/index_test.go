package rules

import (
	"os"
	"testing"

	"github.com/gyre/gyre/internal/ir"
)

// The index is made from sketches. One that saw less than its rule would keep the rule from being tried, and nothing would fail.
func TestSketchesAdmitWhatTheirRulesDo(t *testing.T) {
	for _, folder := range []string{"../fold", "../../opt/scalar/instcombine/rules"} {
		set := Set{Files: os.DirFS(folder)}
		all := set.Rules()
		if len(all) == 0 {
			t.Errorf("%s has no rules", folder)
		}
		for _, r := range all {
			root, _ := sketch(r.Text, new(ir.Arena[Node]))
			var fromSketch, fromRule sieve
			fromSketch.add(1, root, 0)
			fromRule.add(1, r.Pattern, 0)
			x := set.byRoot[rootKey(r.Pattern.Op, r.Pattern.Intrinsic)]
			if fromSketch != fromRule || x.arity != len(r.Pattern.Args) || x.commutes != r.Pattern.commutes() {
				t.Errorf("the index does not see the pattern of %s", r.Text)
			}
			for n, arg := range r.Pattern.Args {
				for s := range numShapes {
					if (arg.Kind == Variable || arg.admits(s)) && fromSketch.allows(n, s) == 0 {
						t.Errorf("the index refuses shape %d for operand %d of %s", s, n, r.Text)
					}
				}
			}
		}
	}
}
