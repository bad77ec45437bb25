package check

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

func formatInt(n int64) string { return strconv.FormatInt(n, 10) }

func (e expectation) format() string {
	parts := make([]string, len(e.leaves))
	for i, leaf := range e.leaves {
		parts[i] = formatLeaf(e.cells, leaf)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func formatLeaf(v interp.Value, leaf interp.Leaf) string {
	x, defined := v.Int(leaf)
	c, text := v[leaf.Cell], x.String()
	switch {
	case c.Poison:
		return "poison"
	case leaf.Type.IsPtr() && !defined:
		return "a local object or undef"
	case leaf.Type.IsPtr():
		return formatAddress(c.Bits)
	case leaf.Type.Kind == ir.FloatKind:
		text = fmt.Sprint(math.Float32frombits(uint32(c.Bits)))
	case leaf.Type.Kind == ir.DoubleKind:
		text = fmt.Sprint(math.Float64frombits(c.Bits))
	}
	if !defined {
		return fmt.Sprintf("%s (but for the undef bits %#x)", text, c.Undef)
	}
	return text
}

func formatAddress(address uint64) string {
	index := (address - interp.BufferAddress(0)) / interp.BufferSpan
	switch {
	case address == 0:
		return "null"
	case index < maxBuffers:
		return fmt.Sprintf("buffer%d%+d", index, int64(address-interp.BufferAddress(int(index)))-anchor)
	}
	return fmt.Sprintf("%#x", address)
}

// describeInput shows a run's arguments, and the extent and first bytes of its first buffers.
func (w *world) describeInput() string {
	const shownBuffers, shownBytes = 4, 16
	var args []string
	for i, arg := range w.in.args {
		leaves, _ := w.m.Leaves(w.entry.Params[i].Type)
		args = append(args, expectation{cells: arg, leaves: leaves}.format())
	}
	text := "(" + strings.Join(args, ", ") + ")"
	for i, b := range w.in.buffers[:min(len(w.in.buffers), shownBuffers)] {
		data := make([]byte, shownBytes)
		b.style.fill(data, b.seed, anchor, w.before.Layout.BigEndian)
		text += fmt.Sprintf("\n          buffer%d spans bytes %d to %d; from 0 it has % x ...", i, b.low-anchor, b.high-anchor, data)
		for _, l := range b.links[:min(len(b.links), shownBuffers)] {
			text += fmt.Sprintf(", at %d %s", l.offset-anchor, formatAddress(l.address))
		}
	}
	if !w.in.tame {
		text += "\n          variables that others could write start with seeded content"
	}
	return text
}
