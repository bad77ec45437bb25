package gyre

import (
	"fmt"

	"github.com/gyre/gyre/internal/ir"
)

// bodyWatch finds a function that is given a second body. To the IR that is only a run of blocks which nothing reaches, and so is
// the code that a front end puts after a return. The second body is told apart by how it starts: the function was complete, and
// either it has gained no instruction since it was asked for by name, or the new block is called "entry" once more.
type bodyWatch struct {
	reopened      map[*ir.Func]int // how many values a function had made when it was last asked for by name
	secondEntries []*ir.Block
}

func (m *Module) reopen(f *ir.Func) Func {
	if f != nil && !m.inFuncPass() && !f.IsDeclaration() {
		m.reopened[f] = f.NumValues()
	}
	return m.function(f)
}

func (m *Module) startsAgain(f *ir.Func, name string) bool {
	if m.inFuncPass() || f.Entry() == nil {
		return false
	}
	made, reopened := m.reopened[f]
	delete(m.reopened, f)
	if (!reopened || made != f.NumValues()) && (name != "entry" || f.Entry().Name != name) {
		return false
	}
	for b := range f.Blocks() {
		if b.Term() == nil {
			return false
		}
	}
	return true
}

func (m *Module) checkBodies() error {
	for _, b := range m.secondEntries {
		if b.IsErased() || b.Func.IsRemoved() || b.IsPinned() || len(b.Preds()) > 0 || b.Prev() == nil || b.Term() == nil {
			continue
		}
		if b.First().Op != ir.OpUnreachable {
			return fmt.Errorf("%v: @%s has a body already, and nothing leads to this second one", m.blockSites[b], b.Func.Name())
		}
	}
	return nil
}
