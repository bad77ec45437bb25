package cli

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/gyre/gyre/internal/pass"
)

// remarkFilters has the flag that selects each kind of remark.
var remarkFilters = []*pass.Flag{
	pass.Applied: {Name: "pass-remarks", Kind: pass.StringFlag, Help: "say what the passes whose names match this regular expression did"},
	pass.Missed:  {Name: "pass-remarks-missed", Kind: pass.StringFlag, Help: "say what they declined to do, and why"},
	pass.Noted:   {Name: "pass-remarks-analysis", Kind: pass.StringFlag, Help: "say what else bore on their decisions, such as a budget"},
}

func remarkFlags() []*pass.Flag { return remarkFilters }

func (c *command) wantsRemarks() bool { return slices.ContainsFunc(remarkFilters, c.Has) }

func (c *command) writeRemarks(remarks []pass.Remark) error {
	patterns := make([]*regexp.Regexp, len(remarkFilters))
	for kind, flag := range remarkFilters {
		if !c.Has(flag) {
			continue
		}
		var err error
		if patterns[kind], err = regexp.Compile(c.String(flag, "")); err != nil {
			return fmt.Errorf("-%s: %w", flag.Name, err)
		}
	}
	for _, r := range remarks {
		if pattern := patterns[r.Kind]; pattern != nil && pattern.MatchString(r.Pass) {
			c.say("remark: %s: %s [%s]\n", r.Place(), r.Text(), r.Pass)
		}
	}
	return nil
}
