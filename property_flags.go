package gyre

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// Flags are the keywords that refine an instruction or a global. They are joined with |.
type Flags uint64

// The flags. Where a promise is broken, the result is poison.
const (
	NUW      Flags = 1 << iota // no unsigned overflow
	NSW                        // no signed overflow
	Exact                      // a division or right shift loses no bits
	Disjoint                   // the operands of an or have no bit in common
	NonNeg                     // the operand of a zext or uitofp is not negative
	SameSign                   // the operands of an icmp have one sign
	NUSW                       // a GEP's address does not wrap
	withinObject

	Reassoc
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	AllowContract
	ApproxFunc

	Volatile
	Weak // a cmpxchg may fail for no reason
	Tail
	MustTail
	NoTail
	Cleanup // a landingpad takes every exception
	InAlloca
	SwiftError
	UnwindToCaller // all the successors of a catchswitch are handlers

	Constant // a variable is never written
	ExternallyInitialized
	DSOLocal         // no other library can stand in for the global
	UnnamedAddr      // its address is not significant
	LocalUnnamedAddr // nor is it within this module
	DLLImport
	DLLExport
	NoSanitizeAddress
	NoSanitizeHWAddress
	SanitizeMemtag
	SanitizeAddressDynInit

	// InBounds promises that a GEP stays within its object. It includes NUSW.
	InBounds = withinObject | NUSW
	// FastMath is all the floating-point flags.
	FastMath = Reassoc | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | AllowContract | ApproxFunc

	sanitizerFlags = NoSanitizeAddress | NoSanitizeHWAddress | SanitizeMemtag | SanitizeAddressDynInit
	symbolFlags    = DSOLocal | UnnamedAddr | LocalUnnamedAddr | DLLImport | DLLExport
	variableFlags  = symbolFlags | Constant | ExternallyInitialized | sanitizerFlags
)

// flagTable has a set before its members.
var flagTable = [...]struct {
	flag    Flags
	keyword string
	own     ir.Flags // of an instruction
}{
	{InBounds, "inbounds", ir.InBounds}, {NUSW, "nusw", ir.NUSW}, {NUW, "nuw", ir.NUW}, {NSW, "nsw", ir.NSW}, {Exact, "exact", ir.Exact},
	{Disjoint, "disjoint", ir.Disjoint}, {NonNeg, "nneg", ir.NonNeg}, {SameSign, "samesign", ir.SameSign}, {FastMath, "fast", ir.FastMath},
	{Reassoc, "reassoc", ir.Reassoc}, {NoNaNs, "nnan", ir.NoNaNs}, {NoInfs, "ninf", ir.NoInfs}, {NoSignedZeros, "nsz", ir.NoSignedZeros},
	{AllowReciprocal, "arcp", ir.AllowReciprocal}, {AllowContract, "contract", ir.AllowContract}, {ApproxFunc, "afn", ir.ApproxFunc},
	{Volatile, "volatile", ir.Volatile}, {Weak, "weak", ir.Weak}, {Tail, "tail", ir.Tail}, {MustTail, "musttail", ir.MustTail},
	{NoTail, "notail", ir.NoTail}, {Cleanup, "cleanup", ir.Cleanup}, {InAlloca, "inalloca", ir.InAlloca},
	{SwiftError, "swifterror", ir.SwiftError}, {UnwindToCaller, "unwind to caller", ir.UnwindToCaller},
	{Constant, "constant", 0}, {ExternallyInitialized, "externally_initialized", 0}, {DSOLocal, "dso_local", 0},
	{UnnamedAddr, "unnamed_addr", 0}, {LocalUnnamedAddr, "local_unnamed_addr", 0}, {DLLImport, "dllimport", 0}, {DLLExport, "dllexport", 0},
	{NoSanitizeAddress, "no_sanitize_address", 0}, {NoSanitizeHWAddress, "no_sanitize_hwaddress", 0},
	{SanitizeMemtag, "sanitize_memtag", 0}, {SanitizeAddressDynInit, "sanitize_address_dyninit", 0},
}

// alternatives are the groups of flags of which a value has at most one.
var alternatives = [...]Flags{Tail | MustTail | NoTail, UnnamedAddr | LocalUnnamedAddr, DLLImport | DLLExport}

// String returns the flags' keywords in IR text, such as "nuw nsw".
func (f Flags) String() string { return strings.Join(f.keywords(), " ") }

func (f Flags) keywords() (words []string) {
	for _, entry := range flagTable {
		if f&entry.flag == entry.flag {
			words, f = append(words, entry.keyword), f&^entry.flag
		}
	}
	return words
}

func (f Flags) own() (own ir.Flags) {
	for _, entry := range flagTable {
		own |= when(f&entry.flag == entry.flag, entry.own)
	}
	return own
}

func flagsOf(own ir.Flags) (f Flags) {
	for _, entry := range flagTable {
		f |= when(entry.own != 0 && own.Has(entry.own), entry.flag)
	}
	return f
}

// Flags returns the flags of an instruction, a constant expression or a global.
func (v Value) Flags() Flags {
	return read(v, func(x *ir.Value) Flags {
		if x.IsGlobal() {
			return globalFlags(x.Global())
		}
		return flagsOf(x.Flags())
	})
}

func globalFlags(g *ir.Global) Flags {
	f := when(g.Constant, Constant) | when(g.ExternallyInitialized, ExternallyInitialized) | when(g.DSOLocal, DSOLocal) |
		when(g.UnnamedAddr == ir.GlobalUnnamedAddr, UnnamedAddr) | when(g.UnnamedAddr == ir.LocalUnnamedAddr, LocalUnnamedAddr)
	for _, entry := range flagTable {
		f |= when(entry.keyword == g.DLLStorage || slices.Contains(g.Sanitizers, entry.keyword), entry.flag)
	}
	return f
}

// changed returns the flags that x has once f is added or taken away.
func (f Flags) changed(x *ir.Value, old, allowed Flags, on bool) Flags {
	if !on {
		return old &^ f
	}
	requireSuits(f&^allowed == 0, f, x)
	for _, group := range alternatives {
		if chosen := f & group; chosen != 0 {
			require(chosen&(chosen-1) == 0, "the flags %v exclude each other", chosen)
			old &^= group
		}
	}
	return old | f
}

func (f Flags) onOperation(x *ir.Value, on bool) ir.Flags {
	return f.changed(x, flagsOf(x.Flags()), flagsOf(x.Opcode().AllowedFlags()), on).own()
}

func (f Flags) set(_ *Module, x *ir.Value, on bool) {
	if !x.IsGlobal() {
		if own := f.onOperation(x, on); x.IsInstr() {
			x.SetFlags(own)
		}
		return
	}
	g := x.Global()
	f = f.changed(x, globalFlags(g), symbolFlags|when(x.Op == ir.OpGlobalVar, variableFlags), on)
	g.Constant, g.ExternallyInitialized, g.DSOLocal = f&Constant != 0, f&ExternallyInitialized != 0, f&DSOLocal != 0
	g.UnnamedAddr = when(f&UnnamedAddr != 0, ir.GlobalUnnamedAddr) | when(f&LocalUnnamedAddr != 0, ir.LocalUnnamedAddr)
	g.DLLStorage, g.Sanitizers = (f & (DLLImport | DLLExport)).String(), (f & sanitizerFlags).keywords()
}

// An InRange promises that what is accessed through a constant GEP lies within these bytes from its result, as for a table of virtual functions.
type InRange struct{ Start, End int64 }

func (r InRange) set(_ *Module, x *ir.Value, _ bool) { requireSuits(false, r, x) }

func inRangeOf(expr *ir.Value) (r InRange) {
	if bounds := expr.InRange(); bounds != "" {
		_, err := fmt.Sscanf(bounds, "%d, %d", &r.Start, &r.End)
		require(err == nil, "inrange(%s): %v", bounds, err)
	}
	return r
}

// expressionWith returns a constant expression like x, with or without a property.
func expressionWith(x *ir.Value, p Property, on bool) *ir.Value {
	flags, bounds := x.Flags(), x.InRange()
	switch p := p.(type) {
	case Flags:
		requireSuits(!on || x.Opcode() != ir.OpTrunc, p, x)
		flags = p.onOperation(x, on)
	case InRange:
		requireSuits(x.Opcode() == ir.OpGEP && p.Start < p.End, p, x)
		bounds = when(on, fmt.Sprintf("%d, %d", p.Start, p.End))
	default:
		requireSuits(false, p, x)
	}
	return x.Type.Expr(x.Opcode(), flags, x.ElemType(), x.AppendArgs(nil)...).WithInRange(bounds)
}
