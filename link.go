package gyre

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/link"
)

// Clone verifies the module, and returns a copy that shares nothing with it. Handles do not carry over: look things up by name.
func (m *Module) Clone() (_ *Module, err error) {
	defer contain(&err)
	if err := m.Verify(); err != nil {
		return nil, err
	}
	copied, err := m.copier(0)()
	if err != nil {
		return nil, err
	}
	clone := wrap(copied)
	clone.targetChoice, clone.optimised, clone.inferred = m.targetChoice, m.optimised, m.inferred
	copies := copied.Definitions()
	for i, f := range m.ir.Definitions() {
		if f.Len() != copies[i].Len() {
			continue // reading has replaced an obsolete intrinsic
		}
		twins := slices.Collect(copies[i].Instrs())
		for j, v := range slices.Collect(f.Instrs()) {
			if built, known := m.sites[v]; known {
				clone.sites[twins[j]] = built
			}
		}
	}
	return clone, nil
}

// copier returns a function that makes copies of a valid module as it is now.
func (m *Module) copier(workers int) func() (*ir.Module, error) {
	input := driver.Input{Name: m.ir.ID, Source: []byte(asm.ModuleText(m.ir)), Build: m.ir.Build, KeepLayout: true, Workers: workers}
	var fitted []bool // which the text does not say
	for _, g := range definitions(m.ir) {
		fitted = append(fitted, g.Fitted)
	}
	sourceName := m.ir.SourceName
	return func() (*ir.Module, error) {
		copied, err := input.Read()
		if err != nil {
			return nil, err
		}
		copied.SourceName = sourceName
		for i, g := range definitions(copied) {
			g.Fitted = fitted[i]
		}
		return copied, nil
	}
}

func definitions(m *ir.Module) []*ir.Global {
	return slices.DeleteFunc(slices.Collect(m.Globals()), (*ir.Global).IsDeclaration)
}

// Link returns a new module that holds all of some others, and leaves those as they were. It has the name and the [Target] of the first.
//
// Symbols are resolved as by a system linker: a declaration finds its definition, a strong definition prevails over a weak one,
// and internal names that clash get a suffix. Two strong definitions of one name are an error. So are
// targets, data layouts or module flags that disagree, although the command only warns of some of those.
func Link(modules ...*Module) (_ *Module, err error) {
	defer contain(&err)
	if len(modules) == 0 {
		return nil, errors.New("gyre: there are no modules to link")
	}
	inputs, sites := make([]*ir.Module, len(modules)), map[*ir.Value]site{}
	for i, m := range modules {
		clone, err := m.Clone()
		if err != nil {
			return nil, fmt.Errorf("gyre: module %d of the link: %w", i, err)
		}
		inputs[i] = clone.ir
		maps.Copy(sites, clone.sites) // the linker moves instructions, and does not copy them
	}
	result, warnings, err := link.Modules(inputs)
	if err != nil {
		return nil, fmt.Errorf("gyre: %w", err)
	} else if len(warnings) > 0 {
		return nil, errors.New("gyre: " + strings.Join(warnings, "; "))
	}
	linked := wrap(result)
	linked.targetChoice, linked.sites = modules[0].targetChoice, sites
	linked.optimised = slices.ContainsFunc(modules, func(m *Module) bool { return m.optimised })
	linked.inferred = slices.ContainsFunc(modules, func(m *Module) bool { return m.inferred })
	if err := linked.Verify(); err != nil {
		return nil, fmt.Errorf("gyre: the modules are not valid together: %w", err)
	}
	return linked, nil
}
