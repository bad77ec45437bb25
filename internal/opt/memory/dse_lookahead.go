package memory

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// maxLookahead bounds the accesses and edges that are examined after one write.
const maxLookahead = 256

// maxUnits is the number of bits in a mask.
const maxUnits = 64

// A lookahead follows every path from a write, to find which of its bytes may be observed.
// A set of bytes is a mask with a bit for each of at most maxUnits equal units.
type lookahead struct {
	form    *memssa.Form
	graph   *flow.Graph
	endless *ir.Set // a block of each region that can never be left; found when a cycle is first met

	write       *ir.Value
	size, unit  int64
	all, needed uint64
	budget      int
	superseded  bool // on some path, another write or the end of the object takes its place
	paths       []path
	walk        int32
	entered     ir.Table[entry]
}

// A path is a place that the search has yet to go on from.
type path struct {
	block *ir.Block
	from  *memssa.Access
	loc   *alias.Location
	live  uint64 // what has not been overwritten on the way
}

// An entry records how a block was last entered.
type entry struct {
	walk int32
	loc  *alias.Location
	live uint64
}

// neededPart returns the units of a write that may be observed.
func (l *lookahead) neededPart(a *memssa.Access, loc *alias.Location) uint64 {
	l.write, l.size, l.unit, l.all = a.Instr, loc.Size, 1, 1
	if loc.Size > 0 {
		l.unit = (loc.Size + maxUnits - 1) / maxUnits
		l.all = unitMask(0, (loc.Size+l.unit-1)/l.unit)
	}
	l.needed, l.budget, l.superseded = 0, maxLookahead, false
	l.walk++
	for l.paths = append(l.paths[:0], path{a.Block, a.Next(), loc, l.all}); len(l.paths) > 0; {
		p := l.paths[len(l.paths)-1]
		l.paths = l.paths[:len(l.paths)-1]
		l.follow(p)
		if l.isHopeless() {
			return l.all
		}
	}
	// What is written just before the program traps may be all that a debugger or a signal handler has to go on.
	if !l.superseded && !loc.AllObjects(diesOnReturn) {
		return l.all
	}
	return l.needed
}

func unitMask(first, end int64) uint64 {
	if first >= end {
		return 0
	}
	return (1<<(end-first) - 1) << first
}

// isHopeless reports whether the write must stay as it is. Only a memset or memcpy can lose its ends.
func (l *lookahead) isHopeless() bool {
	ends := l.all ^ l.all>>1 | 1
	return l.budget < 0 || l.needed != 0 && (l.write.Op == ir.OpStore || l.needed&ends == ends)
}

// follow goes to the end of a path's block, and queues the successors by which some of the write is still live.
func (l *lookahead) follow(p path) {
	for a := p.from; a != nil; a = a.Next() {
		l.budget--
		if endsObject(a.Instr, p.loc) {
			l.superseded = true
			return
		}
		// In the order in which an instruction does them: initialise, read, write.
		before := p.live
		p.live &^= l.initializedBy(a.Instr, p.loc)
		l.needed |= p.live & l.observedBy(a, p.loc)
		p.live &^= l.overwrittenBy(a, p.loc)
		l.superseded = l.superseded || p.live != before
		p.live &^= l.needed
		if p.live == 0 || l.isHopeless() {
			return
		}
	}
	if p.block.Term().Op == ir.OpRet && !p.loc.AllObjects(diesOnReturn) {
		l.needed |= p.live
	}
	for _, succ := range p.block.Succs() {
		l.budget--
		if l.budget < 0 {
			return
		}
		loc := p.loc
		if l.form.IsBackEdge(p.block, succ) {
			loc = l.form.AroundCycle(loc, succ)
			if !loc.AllObjects(diesOnReturn) && l.mayNeverEnd(succ) {
				l.needed |= p.live
			}
		}
		e := l.entered.At(succ.ID())
		// An earlier visit covers this one if it asked about all these bytes, and knew no more of where they are.
		covered := e.walk == l.walk && p.live&^e.live == 0 && (e.loc.Size == loc.Size || e.loc.Size == alias.Anywhere) && e.loc.HasScopesWithin(loc)
		if !covered {
			*e = entry{l.walk, loc, p.live}
			l.paths = append(l.paths, path{succ, l.form.First(succ), loc, p.live})
		}
	}
}

// mayNeverEnd reports whether a cycle's header may be in a region with no way out, where what was last written stays on view.
func (l *lookahead) mayNeverEnd(header *ir.Block) bool {
	if l.endless == nil {
		l.endless = new(ir.Set)
		post := l.graph.PostDom()
		for _, root := range post.Roots() {
			if len(root.Succs()) > 0 {
				for b := range post.Walk(root) {
					l.endless.Add(b.ID())
				}
			}
		}
	}
	return l.endless.Has(header.ID())
}

// endsObject reports whether an instruction makes the content of a location's object undefined.
func endsObject(v *ir.Value, loc *alias.Location) bool {
	object := loc.Object()
	if object == nil || !v.Op.IsCall() {
		return false
	}
	if v.Intrinsic().IsLifetime() {
		return v.Arg(0) == object && object.Op == ir.OpAlloca && object.IsStaticAlloca()
	}
	// After a back edge, the same name may be another object.
	freed, _ := libfunc.Freed(v)
	return freed == object && loc.Size != alias.Anywhere
}

func diesOnReturn(object *ir.Value) bool {
	switch object.Op {
	case ir.OpAlloca:
		return true
	case ir.OpParam:
		return object.ValueAttr(ir.ByVal) != nil || object.ValueAttr(ir.DeadOnReturn) != nil
	}
	return pointers.IsFresh(object) && pointers.Captured(object).Returned()&ir.CapturesProvenance == 0
}

func initialByte(object *ir.Value) *ir.Value {
	return pointers.InitialValue(object, object.Module().Int(8))
}

// isSeenOnUnwind reports whether a caller could read a location after an exception or a longjmp from an instruction.
func isSeenOnUnwind(aa *alias.Analysis, loc *alias.Location, v *ir.Value) bool {
	return !loc.AllObjects(func(object *ir.Value) bool {
		return pointers.DiesOnUnwind(object) || pointers.IsFresh(object) && !aa.EscapedBy(object, v)
	})
}

// observedBy returns the units that an access may read, or let a caller read.
func (l *lookahead) observedBy(a *memssa.Access, loc *alias.Location) uint64 {
	v := a.Instr
	switch {
	case v.Op != ir.OpLoad && v.Op != ir.OpStore && pointers.LeavesForCaller(v) && isSeenOnUnwind(l.form.Alias, loc, v):
		return l.all
	case v.Op == ir.OpStore && v.IsSimple() || v.Intrinsic().IsLifetime():
		return 0
	case l.form.Alias.Effect(a.Footprint(), loc, ir.Read) == ir.NoAccess:
		return 0
	case loc.Size > 0 && l.write.Op != ir.OpStore && (v.Op == ir.OpLoad && v.IsSimple() || v.Intrinsic().IsMemTransfer()):
		touches := a.Footprint().Touches()
		if begin, end, ok := l.overlap(loc, &touches[len(touches)-1].Location); ok {
			return unitMask(begin/l.unit, (end+l.unit-1)/l.unit)
		}
	}
	return l.all
}

// overlap returns the bytes of the write that another location has, if that is known.
func (l *lookahead) overlap(loc, other *alias.Location) (begin, end int64, ok bool) {
	distance, ok := alias.Distance(loc, other)
	begin, end = max(distance, 0), min(distance+other.Size, l.size)
	return begin, end, ok && other.Size > 0 && begin < end
}

// overwrittenBy returns the units that an access is sure to overwrite.
func (l *lookahead) overwrittenBy(a *memssa.Access, loc *alias.Location) uint64 {
	v := a.Instr
	if v.Op != ir.OpStore && !v.Intrinsic().IsMemOp() && !isLibraryFill(v) {
		if v.Intrinsic() == ir.MaskedStore && isSameMaskedStore(l.write, v) {
			return l.all
		}
		return 0
	}
	other := soleWrite(a)
	if other == nil {
		return 0
	}
	// A write of all of an object covers any part, however that is indexed. These objects are the same on every trip.
	if object := loc.Object(); object != nil && other.Base() == object && (object.IsGlobal() || object.IsStaticAlloca()) {
		if size, ok := pointers.ObjectSize(object); ok && other.Size == size {
			return l.all
		}
	}
	switch {
	case loc.Size == alias.Onward && l.write.Intrinsic().IsMemOp() && v.Op == ir.OpCall:
		// One name is one length only within one trip.
		sameLength := v.Arg(2) == l.write.Arg(2) && v.Block() == l.write.Block() && l.write.Precedes(v)
		if sameLength && isSamePlace(loc, other) {
			return l.all
		}
	case loc.Size > 0:
		return l.coveredBy(loc, other)
	}
	return 0
}

// coveredBy returns the units that lie wholly in another location.
func (l *lookahead) coveredBy(loc, other *alias.Location) uint64 {
	begin, end, ok := l.overlap(loc, other)
	if !ok {
		return 0
	}
	if end == l.size {
		end += l.unit - 1
	}
	return unitMask((begin+l.unit-1)/l.unit, end/l.unit)
}

// isLibraryFill reports whether a call writes all of the bytes that its third argument counts.
func isLibraryFill(v *ir.Value) bool {
	id := libfunc.Of(v)
	return v.Op == ir.OpCall && (id == libfunc.Strncpy || id == libfunc.Memset || id == libfunc.Memcpy || id == libfunc.Memmove)
}

func isSameMaskedStore(first, second *ir.Value) bool {
	return first.Op == ir.OpCall && first.Called() == second.Called() && first.Block() == second.Block() && first.Precedes(second) &&
		first.Arg(1) == second.Arg(1) && (first.Arg(2) == second.Arg(2) || second.Arg(2).IsAllOnes())
}

// initializedBy returns the units that a call overwrites before anything can read them.
func (l *lookahead) initializedBy(v *ir.Value, loc *alias.Location) (units uint64) {
	if !v.Op.IsCall() || loc.Size <= 0 || v.Intrinsic() != ir.NoIntrinsic {
		return 0
	}
	for i := range v.NumCallArgs() {
		if !v.Arg(i).Type.IsPtr() || v.ArgAttr(i, ir.Initializes) == nil {
			continue
		}
		// The attribute speaks only of a call that returns, and only of reads through that argument.
		mayLeaveEarly := (v.MayUnwind() || pointers.MayJump(v)) && v.ArgAttr(i, ir.DeadOnUnwind) == nil
		oldBytesShow := mayLeaveEarly && (v.Op != ir.OpCall || isSeenOnUnwind(l.form.Alias, loc, v))
		if oldBytesShow || l.form.Alias.AccessBesides(v, i, loc)&ir.Read != 0 {
			continue
		}
		passed := alias.At(v.Arg(i), alias.Onward, nil)
		for _, span := range pointers.Initialized(v, i) {
			part := passed.Part(span.Begin, span.End-span.Begin)
			units |= l.coveredBy(loc, &part)
		}
	}
	return units
}
