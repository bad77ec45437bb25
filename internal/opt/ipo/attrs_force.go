package ipo

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

var (
	forceFlag = &pass.Flag{
		Name: "force-attribute", Kind: pass.ListFlag,
		Help: "add an attribute to a function, as name:attribute, or to all; key=value is a string attribute",
	}
	forceRemoveFlag = &pass.Flag{
		Name: "force-remove-attribute", Kind: pass.ListFlag,
		Help: "remove an attribute from a function, as name:attribute, or from all",
	}
)

// ForceAttrs adds and removes the function attributes that the command line names. The user answers for their truth.
//
//	-force-attribute=f:noinline      define void @f()      =>      define void @f() noinline
var ForceAttrs = &pass.Pass{
	Name:     "forceattrs",
	Summary:  "apply -force-attribute and -force-remove-attribute",
	Flags:    []*pass.Flag{forceFlag, forceRemoveFlag},
	Required: true,
	Module:   forceAttrs,
}

func forceAttrs(m *pass.Module) {
	for _, request := range m.Settings[forceRemoveFlag] {
		force(m, request, func(s *ir.AttrSet, a ir.Attr) *ir.AttrSet {
			if a.Kind == ir.NoInline {
				s = s.Without(ir.OptNone) // which requires it
			}
			return s.Filter(func(b ir.Attr) bool { return a.Kind != b.Kind || a.Name != b.Name })
		})
	}
	for _, request := range m.Settings[forceFlag] {
		force(m, request, func(s *ir.AttrSet, a ir.Attr) *ir.AttrSet {
			if a.Kind == ir.OptNone {
				s = m.WithKinds(s, ir.NoInline)
			}
			return m.WithAttrs(s.Without(conflicts[a.Kind]...), a)
		})
	}
}

// conflicts has the attributes that a function may not have together with each.
var conflicts = map[ir.AttrKind][]ir.AttrKind{
	ir.AlwaysInline: {ir.NoInline, ir.OptNone},
	ir.NoInline:     {ir.AlwaysInline},
	ir.OptNone:      {ir.AlwaysInline, ir.OptSize, ir.MinSize},
	ir.OptSize:      {ir.OptNone},
	ir.MinSize:      {ir.OptNone},
}

func force(m *pass.Module, request string, edit func(*ir.AttrSet, ir.Attr) *ir.AttrSet) {
	funcs := m.Funcs
	word, value, isString := strings.Cut(request, "=")
	if at := strings.LastIndexByte(word, ':'); at >= 0 {
		g := m.Lookup(word[:at])
		if g == nil || g.Func == nil {
			m.Printf("gyre: warning: cannot force %q: there is no function %q\n", request, word[:at])
			return
		}
		funcs, word = []*ir.Func{g.Func}, word[at+1:]
	}
	attr := ir.Attr{Kind: ir.StringAttr, Name: word, Text: value}
	if !isString {
		attr = ir.Attr{Kind: ir.AttrKindOf(word)}
		if !isFunctionKeyword(attr.Kind) {
			m.Printf("gyre: warning: cannot force %q: %q is no function attribute without arguments; for a string, write %s=\n", request, word, word)
			return
		}
	}
	for _, f := range funcs {
		if attrs := f.Attrs(); f.Intrinsic == ir.NoIntrinsic {
			attrs.Fn = edit(attrs.Fn, attr)
			f.SetAttrs(attrs)
		}
	}
}

func isFunctionKeyword(kind ir.AttrKind) bool {
	switch kind {
	case ir.AlwaysInline, ir.Cold, ir.Convergent, ir.Hot, ir.InlineHint, ir.MinSize, ir.MustProgress, ir.Naked, ir.NoBuiltin, ir.NoCallback,
		ir.NoDuplicate, ir.NoFree, ir.NoImplicitFloat, ir.NoInline, ir.NoMerge, ir.NoRecurse, ir.NoReturn, ir.NoSync, ir.NoUnwind,
		ir.NonLazyBind, ir.NullPointerIsValid, ir.OptSize, ir.OptNone, ir.ReturnsTwice, ir.SanitizeAddress, ir.SanitizeHWAddress,
		ir.SanitizeMemory, ir.SanitizeThread, ir.Speculatable, ir.SSP, ir.SSPReq, ir.SSPStrong, ir.StrictFP, ir.WillReturn, ir.UWTable:
		return true
	}
	return false
}
