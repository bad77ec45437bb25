package split

import (
	"fmt"
	"slices"
	"strings"
)

// describe words the remark.
func (pl plan) describe(main *piece) string {
	var tests, divisions, cursors int
	for _, n := range main.used {
		switch {
		case main.isCursor(n):
			cursors++
		case slices.ContainsFunc(n.limits, func(lim limit) bool { return lim.period != nil }):
			divisions++
		case n.saves == selectCost:
			tests++
		}
	}
	var gone []string
	for _, kind := range []struct {
		count int
		name  string
	}{{main.checks, "check"}, {tests, "comparison"}, {divisions, "division"}, {cursors, "cursor"}} {
		if kind.count == 1 {
			gone = append(gone, "1 "+kind.name)
		} else if kind.count > 1 {
			gone = append(gone, fmt.Sprintf("%d %ss", kind.count, kind.name))
		}
	}
	shape := "split off a piece"
	switch {
	case pl.inRounds:
		shape = "split into rounds of pieces"
	case len(pl.pieces) > 1:
		shape = fmt.Sprintf("split into %d pieces", len(pl.pieces))
	}
	if len(gone) == 0 {
		return shape
	}
	return shape + ", which folds " + strings.Join(gone, ", ")
}
