package slp

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
)

// maxOpenRows bounds the addresses that an access is compared with, to find its neighbours.
const maxOpenRows = 8

// distanceBetween returns the bytes from one access's address to another's, if that is a constant.
func distanceBetween(a, b *ir.Value) (int64, bool) {
	baseA, offsetA := a.Address().StripOffsets()
	baseB, offsetB := b.Address().StripOffsets()
	if baseA == baseB {
		return offsetB - offsetA, true
	} else if baseA.Op != ir.OpGEP && baseB.Op != ir.OpGEP {
		return 0, false
	}
	from, to := alias.Of(a), alias.Of(b)
	return alias.Distance(&from, &to)
}

// isPackable reports whether an access can be a lane of a wider one.
func isPackable(v *ir.Value) bool {
	return v.IsSimple() && isLaneType(v.AccessType()) && !v.AccessType().IsBool()
}

// areAdjacent reports whether some loads of one type read consecutive elements, in order.
func areAdjacent(loads []*ir.Value) bool {
	for lane, v := range loads {
		if distance, known := distanceBetween(loads[0], v); !known || !isPackable(v) || distance != int64(lane)*v.Type.Size() {
			return false
		}
	}
	return true
}

// A row is accesses of one type and one block whose addresses are a constant apart.
type row struct {
	origin alias.Location
	cells  []cell
}

type cell struct {
	access *ir.Value
	offset int64
}

func rowsOf(accesses []*ir.Value) (rows []*row) {
next:
	for _, v := range accesses {
		location := alias.Of(v)
		for _, r := range slices.Backward(rows[max(len(rows)-maxOpenRows, 0):]) {
			if first := r.cells[0].access; first.AccessType() != v.AccessType() || first.Block() != v.Block() {
				continue
			} else if offset, known := alias.Distance(&r.origin, &location); known {
				r.cells = append(r.cells, cell{v, offset})
				continue next
			}
		}
		rows = append(rows, &row{location, []cell{{v, 0}}})
	}
	return rows
}

// runsOf sorts some packable accesses into runs of two or more consecutive elements.
func (p *packer) runsOf(accesses []*ir.Value) (runs [][]*ir.Value) {
	if len(accesses) < 2 {
		return nil
	}
	for _, r := range rowsOf(accesses) {
		size := r.cells[0].access.AccessType().Size()
		slices.SortStableFunc(r.cells, func(a, b cell) int { return cmp.Compare(a.offset, b.offset) })
		// Where an element is accessed several times, the first accesses form one run, the second ones the next, and so on.
		for cells := r.cells; len(cells) > 1 && p.fuel > 0; {
			var later []cell
			for i, c := range cells {
				if i > 0 && c.offset == cells[i-1].offset {
					later = append(later, c)
					continue
				} else if i == 0 || c.offset != cells[i-1].offset+size {
					runs = append(runs, nil)
				}
				runs[len(runs)-1] = append(runs[len(runs)-1], c.access)
			}
			cells, p.fuel = later, p.fuel-len(later)
		}
	}
	return slices.DeleteFunc(runs, func(run []*ir.Value) bool { return len(run) < 2 })
}
