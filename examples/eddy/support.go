package main

import "github.com/gyre/gyre"

// A support is the run-time library. It is built into each module, on top of C's, so the optimiser can inline it or leave it out.
type support struct {
	*layouts
	printf                             gyre.Func
	fail, allocate, concat, equal, str gyre.Func
}

func newSupport(m *gyre.Module) *support {
	s := &support{layouts: newLayouts(m)}
	s.printf = m.DeclareVariadic("printf", s.i32, s.ptr)
	s.defineFail()
	s.defineAllocate()
	s.defineConcat()
	s.defineEqual()
	s.defineStr()
	return s
}

// define starts a function that only this module can see. With its dot, the name cannot be one of the program's or of C's.
func (s *support) define(name string, result gyre.Type, params ...gyre.Type) (gyre.Func, gyre.Builder) {
	f := s.m.Declare("support."+name, result, params...).With(gyre.Internal, gyre.NoUnwind)
	return f, f.NewBlock("entry")
}

// format writes at most size bytes of text to a buffer, as printf would, and returns how many. A zero byte follows them.
func (s *support) format(b gyre.Builder, buffer gyre.Value, size int64, args ...gyre.Value) gyre.Value {
	snprintf := s.m.DeclareVariadic("snprintf", s.i32, s.ptr, s.i64, s.ptr)
	b.Call(snprintf, append([]gyre.Value{buffer, s.i64.Int(size + 1)}, args...)...)
	return b.Call(s.m.Declare("strlen", s.i64, s.ptr), buffer)
}

// fail(format, x, y) writes a message to standard error, after all that has been printed, and ends the program.
func (s *support) defineFail() {
	const longest = 8000
	f, b := s.define("fail", s.m.Void(), s.ptr, s.i64, s.i64)
	s.fail = f.With(gyre.NoReturn, gyre.Cold, gyre.NoInline)
	message := b.Alloca(s.i8.Array(longest + 1))
	length := s.format(b, message, longest, f.Param(0), f.Param(1), f.Param(2))
	b.Call(s.m.Declare("fflush", s.i32, s.ptr), s.ptr.Zero())
	b.Call(s.m.Declare("write", s.i64, s.i32, s.ptr, s.i64), s.i32.Int(2), message, length)
	b.Call(s.m.Declare("exit", s.m.Void(), s.i32), s.i32.Int(1))
	b.Unreachable()
}

// require fails with a message, which may show two numbers, unless a condition holds. It returns the builder to go on with.
func (s *support) require(b gyre.Builder, condition gyre.Value, format string, x, y gyre.Value) gyre.Builder {
	passed, failed := b.NewBlock("passed"), b.NewBlock("failed")
	b.CondBr(condition, passed.Block(), failed.Block())
	b.Block().Terminator().With(s.m.BranchWeights(2000, 1))
	failed.Call(s.fail, s.m.CString(format+"\n"), x, y)
	failed.Unreachable()
	return passed
}

// allocate(count, size) returns memory that is all zeros. It is never freed.
func (s *support) defineAllocate() {
	f, b := s.define("allocate", s.ptr, s.i64, s.i64)
	s.allocate = f
	count, size := f.Param(0), f.Param(1)
	memory := b.Call(s.m.Declare("calloc", s.ptr, s.i64, s.i64), count, size)
	// For no bytes at all, calloc may return null.
	enough := b.Or(b.Compare(gyre.NE, memory, s.ptr.Zero()), b.Compare(gyre.EQ, count, s.i64.Zero()))
	s.require(b, enough, "out of memory for %lld values of %lld bytes", count, size).Ret(memory)
}

// newText allocates the bytes of a string. A zero follows them, for printf and for a debugger.
func (s *support) newText(b gyre.Builder, length gyre.Value) gyre.Value {
	return b.Call(s.allocate, b.Add(length, s.i64.Int(1)), s.i64.Int(1))
}

// concat(x, y) joins two strings.
func (s *support) defineConcat() {
	f, b := s.define("concat", s.slice, s.slice, s.slice)
	s.concat = f
	first, second := b.Extract(f.Param(0), lengthField), b.Extract(f.Param(1), lengthField)
	length := b.Add(first, second)
	text, notVolatile := s.newText(b, length), s.m.Bool(false)
	b.Intrinsic(gyre.Memcpy, text, b.Extract(f.Param(0), dataField), first, notVolatile)
	b.Intrinsic(gyre.Memcpy, b.GEP(s.i8, text, first), b.Extract(f.Param(1), dataField), second, notVolatile)
	b.Ret(b.Aggregate(s.slice, length, text))
}

// equal(x, y) compares two strings.
func (s *support) defineEqual() {
	f, b := s.define("equal", s.i1, s.slice, s.slice)
	s.equal = f
	order := b.Call(s.m.Declare("strcmp", s.i32, s.ptr, s.ptr), b.Extract(f.Param(0), dataField), b.Extract(f.Param(1), dataField))
	b.Ret(b.Compare(gyre.EQ, order, s.i32.Zero()))
}

// str(n) returns a number in decimal.
func (s *support) defineStr() {
	const longest = int64(len("-9223372036854775808"))
	f, b := s.define("str", s.slice, s.i64)
	s.str = f
	text := s.newText(b, s.i64.Int(longest))
	b.Ret(b.Aggregate(s.slice, s.format(b, text, longest, s.m.CString("%lld"), f.Param(0)), text))
}
