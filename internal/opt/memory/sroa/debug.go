package sroa

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/promote"
)

// maxTypedefs bounds the chain of typedefs and qualifiers between a variable and its size.
const maxTypedefs = 64

// splitDeclares makes each variable that lived in the object live, fragment by fragment, in its partitions.
func (s *splitter) splitDeclares() {
	described, rest := promote.Declares(s.alloca)
	ir.EraseRecords(rest)
	for _, r := range described {
		for i := range s.parts {
			if p := &s.parts[i]; p.alloca != nil && r.Before() != nil {
				if expr := s.fragmentIn(p, r); expr != nil {
					r.Before().AddRecord(ir.Record{Kind: ir.DbgDeclare, Variable: r.Variable, Expr: expr, Loc: r.Loc}.With(p.alloca))
				}
			}
		}
		r.Erase()
	}
}

// describeUnread tells a debugger what is written to the partitions that nothing reads, and that so get no variable.
func (s *splitter) describeUnread() {
	described, _ := promote.Declares(s.alloca)
	for _, r := range described {
		for i := range s.slices {
			if write := &s.slices[i]; write.writes {
				s.describeWrite(write, r)
			}
		}
	}
}

func (s *splitter) describeWrite(write *slice, declare *ir.Record) {
	describe := func(begin, end int64, value *ir.Value) {
		expr := s.fragmentIn(&partition{begin: begin, end: end}, declare)
		if expr == nil {
			return
		}
		if computation, _ := expr.Words(); len(computation) == 0 {
			write.user.AddRecord(ir.Record{Kind: ir.DbgValue, Variable: declare.Variable, Expr: expr, Loc: declare.Loc}.With(value))
		}
	}
	parts := s.partsOf(write)
	isKept := func(p partition) bool { return !p.isUnneeded() }
	if write.user.Op == ir.OpStore && !write.user.AccessType().IsAggregate() && !slices.ContainsFunc(parts, isKept) {
		describe(write.begin, write.end, write.user.Arg(0))
		return
	}
	// Only a store can say what it leaves there, so other writes matter only if they may follow one.
	for _, p := range parts {
		if p.isUnneeded() && p.typed {
			describe(p.begin, p.end, s.f.Module().Bool().Poison())
		}
	}
}

// fragmentIn returns the expression for what a partition holds of a declared variable, or nil if it cannot say.
func (s *splitter) fragmentIn(p *partition, r *ir.Record) *ir.Node {
	computation, fragment := r.Expr.Words()
	var start int64 // of the variable, in the object
	switch {
	case len(computation) == 2 && computation[0] == "DW_OP_plus_uconst":
		start = number(computation[1])
	case len(computation) > 0 && p.size() == s.size:
		return r.Expr
	case len(computation) > 0:
		return nil
	}
	total := variableBits(r.Variable)
	offset, bits := int64(0), total
	if len(fragment) == 3 {
		offset, bits = number(fragment[1]), number(fragment[2])
	} else if total == 0 {
		bits = 8 * (s.size - start)
	}
	first, end := 8*(p.begin-start), min(8*(p.end-start), bits)
	switch {
	case first < 0 || first >= end:
		return nil
	case fragment == nil && first == 0 && end == bits:
		return s.f.Module().Expression()
	}
	return s.f.Module().Expression("DW_OP_LLVM_fragment", strconv.FormatInt(offset+first, 10), strconv.FormatInt(end-first, 10))
}

// variableBits returns the size of a source variable, or 0 if it is not stated.
func variableBits(variable *ir.Node) int64 {
	t := variable.Field("type").Ref()
	for range maxTypedefs {
		if size := number(t.Field("size").Text()); size != 0 || t == nil || t.Text() != "DIDerivedType" {
			return size
		}
		t = t.Field("baseType").Ref()
	}
	return 0
}

// number reads a field or operand of debug info. One that is absent or no number counts as 0.
func number(text string) int64 {
	n, err := strconv.ParseInt(text, 0, 60)
	if err != nil {
		return 0
	}
	return n
}
