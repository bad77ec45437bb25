package gyre

import (
	"fmt"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/opt/ipo"
	"github.com/gyre/gyre/internal/parallel"
)

// A pipelineState says who may edit a module, and holds the analyses that follow the edits.
type pipelineState struct {
	activity activity
	studies  map[*ir.Func]*study   // under the module's lock
	copy     *Module               // likewise: the latest that a check has run the user's passes on
	declared map[*ir.Func]ir.Attrs // likewise: what function passes have asked of the declarations that they added

	optimised bool
	inferred  bool          // its attributes may be an optimiser's, since it has been optimised or parsed
	unedited  *ipo.Snapshot // of such a module, from before the edits that are yet to be reconciled with its attributes
}

// An activity is what a module's pipeline is running.
type activity uint8

const (
	noPipeline activity = iota
	modulePass          // of the user's
	funcPasses          // or any pass of gyre's
)

// inFuncPass reports whether the caller is a pass that has only one function in hand, while others run beside it.
func (m *Module) inFuncPass() bool { return m.activity == funcPasses }

// requireIdle refuses an edit of the module as a whole, or of what other functions can see, to a function or loop pass.
func (m *Module) requireIdle() {
	require(!m.inFuncPass(), "a pass may change only its own function")
	m.beginEdit()
}

// requireEditable refuses, to a function or loop pass, a function that no pass has in hand.
func (m *Module) requireEditable(f *ir.Func) {
	require(!hasLostBody(f), "@%s has been erased, or its body has", f.Name())
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.studies[f] == nil || !m.inFuncPass() {
		m.requireIdle()
	}
}

// beginEdit notes what a module with inferred attributes does, before its first edit outside a pipeline.
func (m *Module) beginEdit() {
	if m.inferred && m.activity == noPipeline && m.unedited == nil {
		m.unedited = ipo.TakeSnapshot(m.ir)
	}
}

// reconcile treats such edits as it would a pass: it takes back the attributes that they have made false. The module must be valid.
func (m *Module) reconcile() error {
	if before := m.unedited; before != nil {
		m.unedited = nil
		if err := before.Reconcile(parallel.Workers(0)); err != nil {
			m.mistake = fmt.Errorf("gyre: in an edit after Optimize or Parse: %w", err)
		}
	}
	return m.err()
}

// commit adds new declarations to the module. Those of function passes wait for the end of their phase.
func (m *Module) commit() {
	if !m.inFuncPass() {
		m.ir.CommitDeclarations()
	}
}

// keepStudy makes s the analyses of its function. The caller holds the lock.
func (m *Module) keepStudy(s *study) {
	if m.studies == nil {
		m.studies = map[*ir.Func]*study{}
	}
	m.studies[s.graph.Func] = s
}

// handOver readies the module for gyre's passes. It discards all analyses, and the loops and expressions that came from them.
func (m *Module) handOver() {
	m.index = index{}
	clear(m.reopened)
	for f := range m.studies {
		m.endStudy(f)
	}
}

func (m *Module) endStudy(f *ir.Func) {
	if s := m.studies[f]; s != nil {
		s.ended = true
		f.CloseJournal()
		delete(m.studies, f)
	}
}
