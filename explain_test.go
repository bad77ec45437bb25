package gyre_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

func TestExplainTakesFilters(t *testing.T) {
	m, err := gyre.Parse("fill.ll", []byte(fill))
	if err != nil {
		t.Fatal(err)
	}
	for want, flags := range map[string]map[string]string{
		"Nothing matches -explain-missed": {"explain-missed": "true", "explain-system": "true"},
		"not vectorised":                  {"explain-missed": "true", "vectorize-loops": "false"},
		"did you mean fill?":              {"filter-print-funcs": "fil"},
		"explain-system":                  {"explain-system": "perhaps"},
	} {
		var text strings.Builder
		given := len(flags)
		if err := m.Explain(t.Context(), &text, "text", gyre.Options{Flags: flags}); err != nil {
			text.WriteString(err.Error())
		}
		if !strings.Contains(text.String(), want) || len(flags) != given {
			t.Errorf("with %v the report is\n%s", flags, &text)
		}
	}
}
