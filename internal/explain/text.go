package explain

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxListed is the most variables, accesses or functions that one line names.
const maxListed = 5

// WriteText writes the report for a person. On a terminal, long lines are folded to fit.
func (r *Report) WriteText(w io.Writer, colour bool) error {
	p := &printer{colour: colour, columns: columnsOf(w)}
	p.report(r)
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *printer) report(r *Report) {
	for _, warning := range r.Warnings {
		p.line(p.paint(red, "warning:")+" ", len("warning: "), "", warning)
	}
	if heading := r.heading(); heading != "" {
		p.line("", 0, "", heading)
	}
	p.gap()
	p.summary(r)
	for _, f := range r.Functions {
		p.line("", 0, bold, f.title())
		walk(f.Loops, 1, p.loop)
		p.gap()
	}
	for _, note := range r.footnotes() {
		p.line("", 0, "", note)
	}
}

// setting says what the report is for.
func (r *Report) setting() string {
	text := "Under " + r.Pipeline
	if r.Processor != "" {
		text += ", for " + r.Processor
	}
	if r.Units > 0 {
		text += ", in " + counted(r.Units, "compilation")
	}
	return text
}

// heading also counts the loops of a report that is long.
func (r *Report) heading() string {
	if len(r.Functions) == 0 || r.Processor == "" && r.Summary == nil && r.Units == 0 {
		return ""
	} else if r.Summary == nil {
		return r.setting() + "."
	}
	total, counts := 0, []string(nil)
	for _, fate := range fates {
		if n := r.Fates[fate]; n > 0 {
			total, counts = total+n, append(counts, fmt.Sprintf("%d %s", n, fate.label()))
		}
	}
	return fmt.Sprintf("%s. Of %s: %s.", r.setting(), counted(total, "loop"), strings.Join(counts, ", "))
}

// footnotes say what the report leaves out, and how to see that.
func (r *Report) footnotes() []string {
	notes := slices.Clone(r.Notes)
	if r.SystemLoops > 0 {
		flag := map[bool]string{true: "GYRE_FLAGS=-explain-system", false: "-explain-system"}[r.Units > 0]
		notes = append(notes, fmt.Sprintf("Left out: %s in system headers, which %s lists.", counted(r.SystemLoops, "loop"), flag))
	}
	if len(r.Functions) == 0 && notes == nil {
		return []string{"There are no loops."}
	} else if len(r.Functions) > 0 && !r.DebugInfo {
		notes = append(notes, "The names are the IR's. Compile with -g to see the source's lines and variables.")
	}
	return notes
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (r *Report) basis() string {
	if r.Ranking == byProfile {
		return "by the profile"
	}
	return "by estimated cost, as there is no profile"
}

func (p *printer) summary(r *Report) {
	if r.Summary == nil {
		return
	}
	p.line("", 0, bold, "Most worth a look, "+r.basis())
	const margin = "        "
	for _, h := range r.Summary {
		share := fmt.Sprintf("%.0f%%", 100*h.Share)
		if h.Share < 0.01 {
			share = "<1%"
		}
		place := h.Header + " of " + h.Function
		if h.Position != nil {
			place = h.Position.String() + " in " + h.Function
		}
		if h.Library != "" {
			place += ", calling " + h.Library
		}
		p.line(fmt.Sprintf("%6s  ", share), len(margin), bold, place)
		p.line(margin, len(margin), map[Fate]string{Vectorised: green, PartlyVectorised: yellow, Scalar: yellow}[h.Fate], h.Text)
		if h.Hint != "" {
			p.line(margin+p.paint(cyan, "try: "), len(margin+"try: "), cyan, h.Hint)
		}
	}
	p.gap()
}

func (p *Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// title names a function, with its processor if that is its own, and its sources if its loops do not name them.
func (f *Function) title() string {
	title := f.Name
	if f.Processor != "" {
		title += ", for " + f.Processor
	}
	if f.Units != nil && f.Loops[0].Position == nil {
		title += " [in " + list(f.Units, ", ") + "]"
	}
	return title
}

func (p *printer) loop(l *Loop, depth int) {
	const labelWidth = 16
	indent := strings.Repeat("  ", depth)
	margin := len(indent) + 2 + labelWidth
	line := func(code, label, text, hint string) {
		p.line(indent+"  "+p.paint(code, fmt.Sprintf("%-*s", labelWidth, label)), margin, "", text)
		if hint != "" {
			p.line(strings.Repeat(" ", margin)+p.paint(cyan, "try: "), margin+len("try: "), cyan, hint)
		}
	}
	title := l.Header
	if l.Position != nil {
		title = "at " + l.Position.String()
	}
	if l.Library != "" {
		title += ", in " + l.Library
	}
	p.line(indent, len(indent), bold, "loop "+title)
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
			text = "its trip count is not known"
		}
		if o.InlinedInto != nil {
			text += " [in " + list(o.InlinedInto, ", ") + "]"
		}
		if o.Units != nil {
			text += " [compiling " + list(o.Units, ", ") + "]"
		}
		code := yellow
		if o.Done {
			code = map[Fate]string{Vectorised: green, Removed: green}[l.Fate]
		}
		line(code, o.label(), text, hint)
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
	case t.IfBoundStays != "":
		return t.IfBoundStays + "; but " + t.Reason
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
