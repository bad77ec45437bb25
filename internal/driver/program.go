package driver

import (
	"cmp"
	"fmt"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/link"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/verify"
)

// A Program is one or more inputs, in the order in which they are linked.
type Program []Input

// Size returns the bytes of all inputs.
func (p Program) Size() (size int) {
	for _, in := range p {
		size += len(in.Source)
	}
	return size
}

// Read returns a new, verified module of all the inputs, which it reads side by side; and the linker's warnings.
func (p Program) Read() (m *ir.Module, warnings []string, err error) {
	if len(p) == 1 {
		m, err = p[0].Read()
		return m, nil, err
	}
	workers, size := parallel.Workers(p[0].Workers), int64(max(p.Size(), 1))
	modules, errs := make([]*ir.Module, len(p)), make([]error, len(p))
	parallel.Each(len(p), workers, func(i int) {
		in := p[i]
		in.Workers = min(workers, 1+int(int64(workers)*int64(len(in.Source))/size)) // a large input must not be left to one core
		modules[i], errs[i] = in.Read()
	})
	if err := cmp.Or(errs...); err != nil {
		return nil, nil, err
	}
	if m, warnings, err = link.Modules(modules); err != nil {
		return nil, warnings, err
	}
	m.Build = p[0].Build
	if err := verify.Module(m, workers); err != nil {
		return nil, warnings, fmt.Errorf("the inputs are not valid together: %w", err)
	}
	return m, warnings, nil
}
