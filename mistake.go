package gyre

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// A misuse unwinds a call that was given something wrong.
type misuse string

func require(condition bool, format string, args ...any) {
	if !condition {
		panic(misuse(fmt.Sprintf(format, args...)))
	}
}

// attempt does the work of an exported method. If that goes wrong, the module keeps the mistake and the result is zero.
func attempt[T any](m *Module, work func() T) (result T) {
	if m == nil || m.ir == nil {
		return result
	}
	defer func() {
		if cause := recover(); cause != nil {
			m.lock.Lock()
			defer m.lock.Unlock()
			if m.mistake == nil {
				m.mistake = fmt.Errorf("%v: %v", caller(), cause)
			}
		}
	}()
	return work()
}

// do is attempt for work that has no result.
func (m *Module) do(work func()) {
	attempt(m, func() bool {
		work()
		return true
	})
}

// A handle knows its module, unless it is zero.
type handle interface{ module() *Module }

type valueList []Value

func (t Type) module() *Module      { return t.m }
func (v Value) module() *Module     { return v.m }
func (b Block) module() *Module     { return b.m }
func (f Func) module() *Module      { return f.m }
func (md Metadata) module() *Module { return md.m }

func (list valueList) module() *Module {
	for _, v := range list {
		if v.m != nil {
			return v.m
		}
	}
	return nil
}

// A propertyList has the module of the first property that holds a handle.
type propertyList []Property

func (list propertyList) module() (m *Module) {
	for _, p := range list {
		switch p := p.(type) {
		case Attachment:
			m = cmp.Or(m, p.Node.m)
		case TypeAttr:
			m = cmp.Or(m, p.Type.m)
		case OnArg:
			m = cmp.Or(m, propertyList{p.Attr}.module())
		case Personality:
			m = cmp.Or(m, p.m)
		case Prefix:
			m = cmp.Or(m, p.m)
		case Prologue:
			m = cmp.Or(m, p.m)
		}
	}
	return m
}

// moduleOf returns the first module that the handles of a call have. Through that, a call on a zero handle is not lost in silence.
func moduleOf(receiver handle, operands ...handle) *Module {
	m := receiver.module()
	for i := 0; m == nil && i < len(operands); i++ {
		m = operands[i].module()
	}
	return m
}

func (m *Module) err() error {
	if m == nil || m.ir == nil {
		return errors.New("gyre: the module did not come from NewModule or Parse")
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.mistake
}

func contain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("gyre: internal error: %v", cause)
	}
}

// record remembers the call that has built or edited an instruction or a global, for when the verifier complains of it.
// It also tells the index of users.
func (m *Module) record(v *ir.Value) {
	here := caller()
	m.lock.Lock()
	defer m.lock.Unlock()
	m.sites[v] = here
	m.touch(v)
}

// placed adds, to the verifier's complaint, the call that built what it is about.
func (m *Module) placed(err error) error {
	invalid, ok := errors.AsType[*verify.Error](err)
	if !ok {
		return err
	}
	at := m.sites[invalid.Instr]
	switch {
	case at != site{}:
	case invalid.Block != nil:
		at = m.blockSites[invalid.Block]
	case invalid.Global != nil:
		at = m.sites[invalid.Global.Value]
	}
	if at == (site{}) {
		return err
	}
	return fmt.Errorf("%v: %w", at, err)
}

// A site is the stack at a call into this package. It is only put into words if something is wrong.
type site [24]uintptr

func caller() (s site) {
	runtime.Callers(2, s[:])
	return s
}

func (s site) String() string {
	_, self, _, _ := runtime.Caller(0)
	here := path.Dir(self)
	for frames := runtime.CallersFrames(s[:]); ; {
		frame, more := frames.Next()
		// Files tell, where names do not: a closure that is inlined takes the name of its new home.
		ours := path.Dir(frame.File) == here && !strings.HasSuffix(frame.File, "_test.go") || strings.HasPrefix(frame.File, here+"/internal/")
		if !more || !ours && !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
}
