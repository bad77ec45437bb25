package explain

import (
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	terminal "golang.org/x/term"
)

// The colours of a terminal.
const (
	bold   = "1"
	green  = "32"
	yellow = "33"
	red    = "31"
	cyan   = "36"
)

// minRoom is the fewest columns that text is folded into, however deep its nest.
const minRoom = 30

// A printer lays out lines of text.
type printer struct {
	strings.Builder
	colour  bool
	columns int // 0 leaves lines whole, as grep wants them
}

// columnsOf returns a terminal's width, and 0 for anything else.
func columnsOf(w io.Writer) int {
	if file, ok := w.(*os.File); ok {
		if columns, _, err := terminal.GetSize(int(file.Fd())); err == nil {
			return columns
		}
	}
	return 0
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

// line writes text after a lead that is margin columns wide. What does not fit goes on beneath the text's start.
func (p *printer) line(lead string, margin int, code, text string) {
	for {
		head, rest := text, ""
		if p.columns > 0 {
			head, rest = foldLine(text, max(p.columns-margin, minRoom))
		}
		p.WriteString(lead + p.paint(code, head) + "\n")
		if rest == "" {
			return
		}
		lead, text = strings.Repeat(" ", margin), rest
	}
}

// foldLine cuts text at a space, so that the head fits; at the end of a clause if one lies in the second half. A long word stays whole.
func foldLine(text string, room int) (head, rest string) {
	if utf8.RuneCountInString(text) <= room {
		return text, ""
	}
	space, clause, column := 0, 0, 0
	for i, r := range text {
		if column > room && space > 0 {
			break
		} else if r == ' ' && i > 0 {
			if space = i; text[i-1] == ';' && column > room/2 {
				clause = i
			}
		}
		column++
	}
	switch {
	case clause > 0:
		return text[:clause], text[clause+1:]
	case space > 0:
		return text[:space], text[space+1:]
	}
	return text, ""
}

// gap ends a paragraph, if there is one.
func (p *printer) gap() {
	if p.Len() > 0 {
		p.WriteString("\n")
	}
}
