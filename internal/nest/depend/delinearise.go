package depend

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
)

// An offset such as 8·n·i + 8·j is not linear, but it is the row i and the column 8·j of an array whose rows take 8·n bytes.
// If the columns of all accesses lie within one window as long as a row, then two accesses meet only if their rows are
// equal and their columns meet (Maslov, "Delinearization"). That is assumed, and checked at run time.

// minRow is how many times longer than the next stride a constant one must be, to be taken for a row's.
const minRow = 16

// delinearise gives the references to one array their subscripts, the last of them in bytes.
func delinearise(n *nest.Nest, refs []*Ref) {
	columns := make([]poly.Poly, len(refs))
	for i, r := range refs {
		columns[i] = r.Access.Offset
	}
	for found := true; found; {
		found = false
		for _, row := range rowLengths(n, refs, columns) {
			if rows, rest := cut(n, refs, columns, row); rows != nil {
				for i, r := range refs {
					r.Subscripts = append(r.Subscripts, rows[i])
				}
				columns, found = rest, true
				break
			}
		}
	}
	for i, r := range refs {
		r.Subscripts = append(r.Subscripts, columns[i])
	}
}

// rowLengths returns the strides that may be the length of the outermost row, the likeliest first.
func rowLengths(n *nest.Nest, refs []*Ref, offsets []poly.Poly) (lengths []poly.Poly) {
	least := refs[0].Access.Type.StoreSize()
	for i, r := range refs {
		for _, l := range r.Loops {
			stride, _ := offsets[i].Split(l.Counter)
			if n.Typical(stride) < 0 {
				stride = stride.Scale(-1)
			}
			if c, isConst := stride.AsConst(); (!isConst || c >= minRow*least) && !slices.ContainsFunc(lengths, stride.Equal) {
				lengths = append(lengths, stride)
			}
		}
	}
	// Of one degree, a constant row is the longest stride. A symbolic one is the shortest, since a diagonal's is longer.
	degree := func(p poly.Poly) int { return len(p.Terms[0].Symbols()) }
	slices.SortStableFunc(lengths, func(a, b poly.Poly) int {
		if degree(a)+degree(b) == 0 {
			return cmp.Compare(n.Typical(b), n.Typical(a))
		}
		return cmp.Or(degree(b)-degree(a), len(a.Terms)-len(b.Terms), cmp.Compare(n.Typical(a), n.Typical(b)))
	})
	return lengths
}

// A window is the bytes from low up to high.
type window struct{ low, high poly.Poly }

// cut splits offsets into rows of a given length and columns, and assumes that the columns fit a row. If they are unlikely to, it returns nil.
func cut(n *nest.Nest, refs []*Ref, offsets []poly.Poly, length poly.Poly) (rows, columns []poly.Poly) {
	rows, columns = make([]poly.Poly, len(refs)), make([]poly.Poly, len(refs))
	windows, order := make([]window, len(refs)), make([]int, len(refs))
	for i, r := range refs {
		rows[i], columns[i] = offsets[i].DivMod(length)
		if !n.KeepExact(columns[i], r.Loops) {
			return nil, nil
		}
		low, high := n.Range(columns[i], r.Loops)
		windows[i], order[i] = window{low, high.Offset(r.Access.Type.StoreSize())}, i
	}
	// Division cannot tell a[i][n - 1] from a[i + 1][-1]. The widest access says where the rows begin.
	width := func(w window) float64 { return n.Typical(w.high.Minus(w.low)) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(width(windows[b]), width(windows[a])) })
	row := n.Typical(length)
	low, high := n.Typical(windows[order[0]].low), n.Typical(windows[order[0]].high)
	for _, i := range order {
		shift, least := int64(0), 0.0
		for _, by := range []int64{0, 1, -1} {
			w := windows[i]
			if span := max(high, n.Typical(w.high)+float64(by)*row) - min(low, n.Typical(w.low)+float64(by)*row); by == 0 || span < least && least > row {
				shift, least = by, span
			}
		}
		bytes := length.Scale(shift)
		rows[i], columns[i], windows[i] = rows[i].Offset(-shift), columns[i].Plus(bytes), window{windows[i].low.Plus(bytes), windows[i].high.Plus(bytes)}
		low, high = min(low, n.Typical(windows[i].low)), max(high, n.Typical(windows[i].high))
	}
	if !fitRow(n, windows, length) {
		return nil, nil
	}
	return rows, columns
}

// fitRow assumes that no column of one window is a whole row beyond that of another, unless that is sure to fail.
func fitRow(n *nest.Nest, windows []window, length poly.Poly) bool {
	var slacks []poly.Poly
	for _, a := range windows {
		for _, b := range windows {
			if slack := length.Minus(a.high.Minus(b.low)); !slices.ContainsFunc(slacks, slack.Equal) {
				slacks = append(slacks, slack)
			}
		}
	}
	before := slices.Clone(n.Facts)
	for _, slack := range slacks {
		if !n.Assume(slack, nil) {
			n.Facts = before
			return false
		}
	}
	return true
}
