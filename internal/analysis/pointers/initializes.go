package pointers

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A Span is the bytes from Begin up to End, counted from some pointer.
type Span struct{ Begin, End int64 }

// Initialized returns the bytes that a call writes through an argument before it reads them, if it returns.
func Initialized(call *ir.Value, i int) (spans []Span) {
	attr := call.ArgAttr(i, ir.Initializes)
	if attr == nil || call.ArgAttr(i, ir.ByVal) != nil {
		return nil
	}
	numbers := strings.FieldsFunc(attr.Text, func(r rune) bool { return r != '-' && (r < '0' || r > '9') })
	for ; len(numbers) >= 2; numbers = numbers[2:] {
		begin, beginErr := strconv.ParseInt(numbers[0], 10, maxBytesBits)
		end, endErr := strconv.ParseInt(numbers[1], 10, maxBytesBits)
		if beginErr == nil && endErr == nil && begin < end {
			spans = append(spans, Span{begin, end})
		}
	}
	return spans
}

// InitializesAttr returns the attribute for some spans, which it sorts and merges.
func InitializesAttr(spans []Span) ir.Attr {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.Begin, b.Begin) })
	var texts []string
	for len(spans) > 0 {
		run := spans[0]
		for ; len(spans) > 0 && spans[0].Begin <= run.End; spans = spans[1:] {
			run.End = max(run.End, spans[0].End)
		}
		texts = append(texts, fmt.Sprintf("(%d, %d)", run.Begin, run.End))
	}
	return ir.Attr{Kind: ir.Initializes, Text: strings.Join(texts, ", ")}
}
