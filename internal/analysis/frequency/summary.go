package frequency

import "github.com/gyre/gyre/internal/ir"

// The shares of all executed blocks, in millionths, that the hot ones and that all but the cold ones make up.
const (
	hotShare  = 990000
	warmShare = 999999
)

// A Summary tells the hot counts of a module's profile from the cold. The zero Summary, for no profile, calls none either.
type Summary struct {
	hot, cold       uint64
	hasHot, hasCold bool
}

// SummaryOf reads a module's profile summary.
func SummaryOf(m *ir.Module) (s Summary) {
	for i, summary := 0, m.Flag("ProfileSummary"); summary.Op(i) != nil; i++ {
		if summary.Op(i).Op(0).AsString() != "DetailedSummary" {
			continue
		}
		for j, rows := 0, summary.Op(i).Op(1); rows.Op(j) != nil; j++ {
			share, _ := rows.Op(j).Op(0).AsUint()
			if share >= hotShare && !s.hasHot {
				s.hot, s.hasHot = rows.Op(j).Op(1).AsUint()
			}
			if share >= warmShare && !s.hasCold {
				s.cold, s.hasCold = rows.Op(j).Op(1).AsUint()
			}
		}
	}
	return s
}

// IsHot reports whether code that ran this often is among that which takes nearly all the time.
func (s Summary) IsHot(count uint64) bool { return s.hasHot && count >= s.hot }

// IsCold reports whether code that ran this often takes next to none of the time.
func (s Summary) IsCold(count uint64) bool { return s.hasCold && count <= s.cold }
