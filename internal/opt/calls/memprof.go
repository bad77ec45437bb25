package calls

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// DropHeapProfile removes from calls what a heap profile said of them. Left in, it could lead a later
// compilation to call the hot and cold forms of operator new, which only some allocators have.
//
//	call ptr @_Znwm(i64 8) "memprof"="cold", !memprof !1, !callsite !2      =>      call ptr @_Znwm(i64 8)
var DropHeapProfile = &pass.Pass{
	Name:     "memprof-remove-attributes",
	Summary:  "remove the attributes and metadata that a heap profile gave to calls",
	Required: true,
	Module:   func(m *pass.Module) { m.Each(m.Funcs, dropHeapProfile) },
}

func dropHeapProfile(f *pass.Func) {
	for v := range f.Instrs() {
		if !v.Op.IsCall() {
			continue
		}
		v.FilterMeta(func(kind ir.MetaKind) bool { return kind != "memprof" && kind != "callsite" })
		attrs := v.Site().Attrs
		if _, hinted := attrs.Fn.Lookup("memprof"); hinted {
			attrs.Fn = attrs.Fn.Filter(func(a ir.Attr) bool { return a.Kind != ir.StringAttr || a.Name != "memprof" })
			v.SetSiteAttrs(attrs)
		}
	}
}
