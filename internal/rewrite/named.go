package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// AddNamed appends a node to a module-level list of metadata, which it starts if need be.
func AddNamed(m *ir.Module, name string, n *ir.Node) {
	if i := slices.IndexFunc(m.NamedMeta, func(named ir.NamedMeta) bool { return named.Name == name }); i >= 0 {
		m.NamedMeta[i].Ops = append(slices.Clip(m.NamedMeta[i].Ops), n)
	} else {
		m.NamedMeta = append(m.NamedMeta, ir.NamedMeta{Name: name, Ops: []*ir.Node{n}})
	}
}
