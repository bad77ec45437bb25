package inspect

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// IVUsers prints the uses of each loop's induction variables.
var IVUsers = &pass.Pass{
	Name: "print<iv-users>", Summary: "print the uses of each loop's recurrences, as strength reduction sees them",
	Required: true, Loop: printIVUsers,
}

func printIVUsers(f *pass.Func, l *flow.Loop) *why.Reason {
	if reason := ivusers.WhyUnsuitable(l); reason != nil {
		return reason
	}
	names := f.Namer()
	format := scev.Format{Value: names.Operand, Block: names.Label}
	users, reason := ivusers.Collect(l, f.SCEV(), f.Target)
	f.Printf("IV Users for loop %s", names.Label(l.Header))
	if count := f.SCEV().Backedges(l).Exact; count != nil {
		f.Printf(" with backedge-taken count %s", format.Text(count))
	}
	f.Printf(":\n")
	for i, u := range users.Uses {
		for _, fix := range u.Fixups {
			f.Printf("  %s = %s", names.Operand(fix.Value()), format.Text(users.Recs[fix.Value()]))
			if u.PostInc {
				f.Printf(" (post-inc with loop %s)", names.Label(l.Header))
			}
			f.Printf(" in  %s  ; %v use %d, offset %d\n", names.Instr(fix.User), u.Kind, i, fix.Offset)
		}
	}
	return reason
}
