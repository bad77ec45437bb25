package bitcode

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// call reads a call, invoke or callbr. It returns nil for a call that has become a debug record.
func (b *body) call(r *record) *ir.Value {
	var c upgrade.Call
	op, targets := b.callHead(&c, r)
	if c.Signature = b.typ(r); c.Signature.Kind != ir.FuncKind {
		damaged("a call has no function type")
	}
	callee, intrinsic := b.named(r), ""
	switch {
	case callee.id < uint64(len(b.globals)) && strings.HasPrefix(b.globals[callee.id].name, "llvm."):
		intrinsic, c.Callee = b.globals[callee.id].name, b.value(callee.id).made
		if kind, ok := upgrade.DebugIntrinsic(intrinsic); ok && op == ir.OpCall {
			b.debugCall(kind, c.Signature, r)
			b.bundles = b.bundles[:0]
			return nil
		}
	case !callee.typ.IsPtr():
		invalid("only a pointer can be called")
	case callee.id < b.nextID() && b.value(callee.id).isAsm():
		c.Callee = b.use(callee.id).made
	default:
		c.Callee = b.fetch(callee)
	}
	if b.arguments(&c, r); intrinsic != "" {
		b.resolveIntrinsic(&c, intrinsic)
	}
	b.args = append(b.takeBundles(&c), c.Callee)
	v := b.f.NewInstr(op, c.Signature.Elem, b.args...).SetFlags(c.Flags)
	v.SetElemType(c.Signature)
	c.Attrs.Params = ir.TrimParams(c.Attrs.Params)
	v.SetSite(b.shared.Site(c.CallSite))
	if c.SizedLifetime {
		b.fixups = append(b.fixups, func() { upgrade.Lifetime(v) })
	}
	if b.addSuccs(v, targets); op == ir.OpCallBr {
		return upgrade.CallBr(b.f, v)
	}
	return v
}

func (v value) isAsm() bool { return v.made != nil && v.made.Op == ir.OpAsm }

// callHead reads what comes before a call's type.
func (b *body) callHead(c *upgrade.Call, r *record) (op ir.Op, targets []uint64) {
	c.Attrs = b.attrs(r)
	bits := r.next()
	switch r.code {
	case instrInvoke:
		op, targets, bits = ir.OpInvoke, r.take(2), bits<<1
	case instrCallBr:
		op, targets = ir.OpCallBr, append([]uint64{r.next()}, r.take(r.next())...)
	default:
		op = ir.OpCall
		c.Flags = flagIf(bits&callTail&^(bits/callMustTail), ir.Tail) | flagIf(bits&callMustTail, ir.MustTail) | flagIf(bits&callNoTail, ir.NoTail)
		if bits&callFastMath != 0 {
			c.Flags |= flagsOf(op, r.next())
		}
	}
	c.CC = convention(bits >> 1 & conventionMask)
	return op, targets
}

func (b *body) arguments(c *upgrade.Call, r *record) {
	b.args, b.params = b.args[:0], b.params[:0]
	for i, params := 0, c.Signature.Fields; i < len(params) || r.more(); i++ {
		switch b.params = append(b.params, c.Attrs.Param(i)); {
		case i >= len(params):
			b.args = append(b.args, b.pair(r))
		case params[i].Kind == ir.MetadataKind:
			b.args = append(b.args, b.m.MetaArg(b.metadata(b.relative(r))))
		default:
			b.args = append(b.args, b.plain(r, params[i]))
		}
	}
	if len(b.args) > len(c.Signature.Fields) && !c.Signature.Variadic {
		invalid("a call has more arguments than its type")
	}
	c.Args, c.Attrs.Params = b.args, b.params
}

func (b *body) resolveIntrinsic(c *upgrade.Call, name string) {
	if c.Callee == nil {
		current, err := c.Intrinsic(name)
		check(err)
		f := b.m.Declare(current, c.Signature, ir.Attrs{})
		if f == nil {
			invalid("@%s is used with more than one type", ir.AppendName(nil, current))
		}
		c.Callee = f.Value
	}
	c.Finish(b.f, name)
}

// takeBundles gives a call the bundles that came before it, and returns its arguments followed by their operands.
func (b *body) takeBundles(c *upgrade.Call) []*ir.Value {
	args := c.Args
	for _, ops := range b.bundles {
		r, start := &record{ops: ops}, len(args)
		tag := at(b.bundleTags, r.next(), "bundle tag")
		for b.spend(len(tag)); r.more(); {
			if r.ops[0] == bundleMetadata {
				r.next()
				args = append(args, b.m.MetaArg(b.metadata(b.relative(r))))
			} else {
				args = append(args, b.pair(r))
			}
		}
		c.Bundles = append(c.Bundles, ir.Bundle{Tag: tag, NumArgs: len(args) - start})
	}
	b.bundles = b.bundles[:0]
	return args
}
