package cli

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/pass"
)

// remarkFilters has the flag that selects each kind of remark.
var remarkFilters = []*pass.Flag{
	pass.Applied: {Name: "pass-remarks", Kind: pass.StringFlag, Help: "say what the passes whose names match this regular expression did"},
	pass.Missed:  {Name: "pass-remarks-missed", Kind: pass.StringFlag, Help: "say what they declined to do, and why"},
	pass.Noted:   {Name: "pass-remarks-analysis", Kind: pass.StringFlag, Help: "say what else bore on their decisions, such as a budget"},
}

var remarksOutputFlag = &pass.Flag{Name: "pass-remarks-output", Kind: pass.StringFlag, Help: "write all the remarks to this file, as LLVM's YAML"}

func remarkFlags() []*pass.Flag { return append(slices.Clip(remarkFilters), remarksOutputFlag) }

func (c *command) wantsRemarks() bool { return slices.ContainsFunc(remarkFlags(), c.Has) }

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
	if !c.Has(remarksOutputFlag) {
		return nil
	}
	return c.write(c.String(remarksOutputFlag, ""), func(w io.Writer) error {
		var text []byte
		for _, r := range remarks {
			text = appendYAML(text, r)
		}
		_, err := w.Write(text)
		return err
	})
}

// appendYAML writes the narrow dialect that LLVM's remark parser reads: a tagged document each, with single-quoted scalars.
func appendYAML(text []byte, r pass.Remark) []byte {
	quote := func(s string) string { return "'" + strings.NewReplacer("'", "''", "\n", " ").Replace(s) + "'" }
	kind := [...]string{pass.Applied: "Passed", pass.Missed: "Missed", pass.Noted: "Analysis"}[r.Kind]
	text = fmt.Appendf(text, "--- !%s\nPass:            %s\nName:            %s\n", kind, quote(r.Pass), quote(r.Code))
	if r.Loc != nil {
		_, file := r.Loc.File()
		text = fmt.Appendf(text, "DebugLoc:        { File: %s, Line: %d, Column: %d }\n", quote(file), r.Loc.Line, r.Loc.Column)
	}
	return fmt.Appendf(text, "Function:        %s\nArgs:\n  - String:          %s\n...\n", quote(r.Func), quote(r.Text()))
}
