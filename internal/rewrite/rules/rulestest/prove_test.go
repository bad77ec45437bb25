package rulestest

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gyre/gyre/internal/rewrite/rules"
)

func TestWrongRulesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"sub(x, y) => sub(y, x)":                      "becomes",
		"add(x, y) => add.nsw(x, y)":                  "Poison:true",
		"land(x, y) => and(x, y)":                     "Poison:true",
		"ashr(x, y) => lshr(x, y) if nonneg(y)":       "becomes",
		"select(eq(x, 0), 0, v:mul(x, x)) => v":       "Poison:true", // the product may have flags of its own
		"fadd(x, 0.0) => x":                           "becomes",
		"fsub(x, x) => 0.0":                           "becomes",
		"fmul.reassoc.nsz(sqrt(x), sqrt(x)) => x":     "becomes", // the roots may be NaNs
		"fdiv.reassoc.nnan(fmul(x, y), y) => y":       "becomes",
		"fdiv.reassoc.nnan(fmul(x, y), y) => x":       "",
		"mul(x, y) => udiv(x, y)":                     "the divisor is poison",
		"shl(x, 1) => add(x, x)":                      "wrong for undef",
		"add(x, C) => x if C == 0 && C == 1":          "never applies",
		"udiv(x, x) => 1":                             "", // what was undefined may become anything
		"add.nsw(x, y) => add(x, y)":                  "",
		"fadd.nsz(x, 0.0) => x":                       "",
		"select(eq(x, 0), 0, mul(x, x)) => mul(x, x)": "",
	} {
		set := &rules.Set{Files: fstest.MapFS{"a.rules": {Data: []byte(text)}}}
		switch err := prove(set, set.Rules()[0], nil); {
		case err == nil && want != "":
			t.Errorf("%s passes", text)
		case err != nil && (want == "" || !strings.Contains(err.Error(), want)):
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}
