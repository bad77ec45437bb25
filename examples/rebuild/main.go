// Rebuild reads a module, builds it again piece by piece in a new one, and prints that. Debug info is left behind.
// It is a tour of how each part of the IR is read and made, and a start for a tool that translates modules.
//
//	clang -S -emit-llvm -o - f.c | go run ./examples/rebuild
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/gyre/gyre"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "rebuild:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	source, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	old, err := gyre.Parse("<stdin>", source)
	if err != nil {
		return err
	}
	return rebuild(old).WriteText(out)
}

// A rebuilder knows the counterpart, in the new module, of what it has met of the old.
type rebuilder struct {
	m      *gyre.Module
	types  map[gyre.Type]gyre.Type
	values map[gyre.Value]gyre.Value
	blocks map[gyre.Block]gyre.Block
	nodes  map[gyre.Metadata]gyre.Metadata

	entered map[gyre.Metadata]int // how often the search has come to a tuple that is not yet made
}

func rebuild(old *gyre.Module) *gyre.Module {
	r := &rebuilder{
		m:     gyre.NewModule(old.Name(), ""),
		types: map[gyre.Type]gyre.Type{}, values: map[gyre.Value]gyre.Value{},
		blocks: map[gyre.Block]gyre.Block{}, nodes: map[gyre.Metadata]gyre.Metadata{}, entered: map[gyre.Metadata]int{},
	}
	r.m.SetTarget(old.Target())
	r.m.AddAsm(old.Asm())
	r.namedStructs(old)
	// Anything may refer to any global, or to the address of any block, so those come first.
	for g := range old.Globals() {
		r.declare(g)
	}
	for g := range old.Globals() {
		r.adorn(g)
	}
	for f := range old.Funcs() {
		r.body(f)
	}
	for _, name := range old.MetadataNames() {
		for _, node := range old.NamedMetadata(name) {
			if !node.IsDebugInfo() {
				r.m.AddNamedMetadata(name, r.metadata(node))
			}
		}
	}
	return r.m
}

func (r *rebuilder) declare(g gyre.Value) {
	t, space := r.typ(g.ElemType()), g.Type().AddrSpace()
	switch g.Op() {
	case gyre.OpGlobalVar:
		r.values[g] = r.m.DeclareGlobal(g.Name(), t, space)
	case gyre.OpAlias:
		r.values[g] = r.m.Alias(g.Name(), t, r.m.PtrIn(space).Poison())
	case gyre.OpIFunc:
		r.values[g] = r.m.IFunc(g.Name(), t, r.m.PtrIn(space).Poison())
	default:
		f := r.m.DeclareFunc(g.Name(), t, space)
		r.values[g] = f.Address()
		for i, param := range g.AsFunc().Params() {
			r.values[param] = r.like(param, f.Param(i)).Named(param.Name())
		}
		for b := range g.AsFunc().Blocks() {
			r.blocks[b] = f.NewBlock(b.Name()).Block()
		}
	}
}

func (r *rebuilder) adorn(g gyre.Value) {
	r.like(g, r.values[g])
	if initial := g.Initializer(); initial != (gyre.Value{}) {
		r.values[g].SetInitializer(r.value(initial))
	}
}

func each[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
