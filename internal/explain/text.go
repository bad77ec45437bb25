package explain

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// The colours of a terminal.
const (
	bold   = "1"
	green  = "32"
	yellow = "33"
	red    = "31"
	cyan   = "36"
)

// maxListed is the most variables, accesses or functions that one line names.
const maxListed = 5

type printer struct {
	strings.Builder
	colour bool
}

// paint also blanks control characters, which a name could otherwise send to the terminal.
func (p *printer) paint(code, text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
	if !p.colour || code == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// WriteText writes the report for a person.
func (r *Report) WriteText(w io.Writer, colour bool) error {
	p := &printer{colour: colour}
	for _, f := range r.Functions {
		fmt.Fprintln(&p.Builder, p.paint(bold, f.Name))
		walk(f.Loops, 1, p.loop)
		fmt.Fprintln(&p.Builder)
	}
	if len(r.Functions) == 0 {
		fmt.Fprintln(&p.Builder, "There are no loops.")
	} else if !r.DebugInfo {
		fmt.Fprintln(&p.Builder, "The names are the IR's. Compile with -g to see the source's lines and variables.")
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

func (p *printer) loop(l *Loop, depth int) {
	indent := strings.Repeat("  ", depth)
	line := func(code, label, text, hint string) {
		fmt.Fprintf(&p.Builder, "%s  %s %s\n", indent, p.paint(code, fmt.Sprintf("%-15s", label)), p.paint("", text))
		if hint != "" {
			fmt.Fprintf(&p.Builder, "%s  %-15s %s\n", indent, "", p.paint(cyan, "try: "+hint))
		}
	}
	title := l.Header
	if l.Position != nil {
		title = "at " + l.Position.String()
	}
	if l.Library != "" {
		title += ", in " + l.Library
	}
	fmt.Fprintln(&p.Builder, indent+p.paint(bold, "loop "+title))
	line("", "trips", l.Trips.text(), l.Trips.Hint)
	if len(l.Variables) > 0 {
		line("", "variables", list(l.Variables, "; "), "")
	}
	if len(l.Accesses) > 0 {
		line("", "strides", list(l.Accesses, "; "), "")
	}
	for _, o := range l.Outcomes {
		text, hint := o.Text, o.Hint
		if l.Trips.Exact == "" && o.Code == "UnknownTripCount" {
			text, hint = "its trip count is not known", ""
		}
		if o.InlinedInto != nil {
			text += " [in " + list(o.InlinedInto, ", ") + "]"
		}
		line(map[bool]string{true: green, false: yellow}[o.Done], o.label(), text, hint)
	}
	for _, warning := range l.Warnings {
		line(red, "warning", warning, "")
	}
}

func list[T any](items []T, separator string) string {
	var texts []string
	for _, item := range items[:min(len(items), maxListed)] {
		texts = append(texts, fmt.Sprint(item))
	}
	if len(items) > maxListed {
		texts = append(texts, fmt.Sprintf("and %d more", len(items)-maxListed))
	}
	return strings.Join(texts, separator)
}

func (t Trips) text() string {
	switch {
	case t.Exact != "":
		return t.Exact
	case t.AtMost != "":
		return "at most " + t.AtMost + "; " + t.Reason
	}
	return "unknown: " + t.Reason
}

func (v Variable) String() string {
	if v.Final == "" {
		return v.Name + " " + v.Evolves
	}
	return v.Name + " " + v.Evolves + ", ending at " + v.Final
}

func (a Access) String() string {
	verb := map[bool]string{true: "writes", false: "reads"}[a.Writes]
	if a.Stride == "irregular" {
		return verb + " " + a.Array + " irregularly"
	}
	return strings.Replace(fmt.Sprintf("%s %s every %s bytes", verb, a.Array, a.Stride), " 1 bytes", " byte", 1)
}

func (o Outcome) label() string {
	switch {
	case o.Done:
		return "done"
	case o.Pass == "loop-vectorize":
		return "not vectorised"
	case o.Pass == "loop-unroll":
		return "not unrolled"
	}
	return "not optimised"
}

// WriteJSON writes the report for a program.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}
