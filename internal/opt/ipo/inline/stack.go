package inline

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// The callee's stack objects, and the copies that its byval arguments stand for, move to the caller's entry block, so that
// a call in a loop takes no more stack on each trip. Lifetime markers around the copied code let their slots be shared.

// copyByValue makes the copy that a byval argument stands for, unless the callee could not tell.
func (c *copier) copyByValue(i int, t *ir.Type) *ir.Value {
	m, arg, align := c.caller.Module(), c.call.Arg(i), t.PreferredAlign()
	if attr := c.call.ArgAttr(i, ir.Align); attr != nil {
		align = max(align, int64(attr.Int))
	}
	// The original will do if nothing changes it or the copy, nothing sees which address it is, and it can be aligned as the copy would be.
	if !c.call.MayWrite() && pointers.Captured(c.callee.Params[i]) == ir.CapturesNone {
		if raised := pointers.RaiseAlignment(arg, align); raised >= align {
			return arg
		}
	}
	local := c.atEntry().Alloca(t, align).NameAfter(c.callee.Params[i], "")
	b := ir.Before(c.call)
	b.Intrinsic(ir.LifetimeStart, local)
	b.Intrinsic(ir.Memcpy, local, arg, m.Int(64).Int(t.StoreSize()), m.Bool().Zero())
	c.allocas = append(c.allocas, local)
	return local
}

func (c *copier) atEntry() ir.Builder {
	return ir.Builder{Block: c.caller.Entry(), Next: c.caller.Entry().First()}
}

func (c *copier) copyAlloca(v *ir.Value) {
	local := c.caller.Clone(v, nil, nil)
	local.Loc = nil
	local.SetMeta(ir.MetaAssignID, c.metadata.renew(v.Meta(ir.MetaAssignID)))
	c.values[v.ID()] = c.atEntry().Insert(local)
	if size, _ := v.AllocaSize(); size > 0 && !v.Has(ir.SwiftError) && !hasLifetime(v) {
		c.allocas = append(c.allocas, local)
	}
}

// scopeStack makes the callee's stack objects end with its copy, which starts after mark in head.
func (c *copier) scopeStack(head *ir.Block, mark *ir.Value) {
	if len(c.allocas) == 0 && !c.dynamic {
		return
	}
	start := ir.Builder{Block: head, Next: head.First(), Loc: c.call.Loc}
	if mark != nil {
		start.Next = mark.Next()
	}
	for start.Next.Op == ir.OpAlloca && start.Next.IsStaticAlloca() {
		start.Next = start.Next.Next()
	}
	for _, local := range c.allocas {
		if !hasLifetime(local) {
			start.Intrinsic(ir.LifetimeStart, local)
		}
		for _, e := range c.exits {
			e.at.Intrinsic(ir.LifetimeEnd, local)
		}
	}
	if m := c.caller.Module(); c.dynamic {
		saved := start.IntrinsicOf(ir.StackSave, 0, m.Ptr(m.Layout.AllocaSpace))
		for _, e := range c.exits {
			e.at.Intrinsic(ir.StackRestore, saved)
		}
	}
}

func hasLifetime(local *ir.Value) bool {
	return ir.Any(local.Users(), func(user *ir.Value) bool { return user.Intrinsic().IsLifetime() })
}
