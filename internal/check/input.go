package check

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// A dice is a small generator of random numbers (SplitMix64). Seeding one costs nothing, so each choice can have its own.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	x := uint64(*d)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (d *dice) below(n int) int  { return int(d.next() % uint64(n)) }
func (d *dice) oneIn(n int) bool { return d.below(n) == 0 }

func (d dice) with(x uint64) dice {
	d ^= dice(x)
	return dice(d.next())
}

func (d dice) withText(text string) dice {
	for i := range len(text) {
		d = d*31 + dice(text[i])
	}
	return d.with(uint64(len(text)))
}

func pick[T any](d *dice, choices ...T) T { return choices[d.below(len(choices))] }

// An inputSource makes inputs for one function.
type inputSource struct {
	fn        *ir.Func
	seed      dice
	constants []apint.Int
}

func newInputSource(f *ir.Func, seed uint64) *inputSource {
	const maxConstants = 64
	s := &inputSource{fn: f, seed: dice(seed).withText(f.Name())}
	for v := range f.Instrs() {
		for _, arg := range v.Args() {
			x, ok := arg.AsInt()
			if ok && v.Op != ir.OpAlloca && len(s.constants) < maxConstants && !slices.Contains(s.constants, x) {
				s.constants = append(s.constants, x)
			}
		}
	}
	return s
}

// An input is everything that a run gets from outside, all of it drawn from a seed.
type input struct {
	*inputSource
	seed           dice
	isWholeProgram bool // it is the first for main
	// tame inputs have only small numbers and separate buffers, which gives a defined run the best chance.
	tame bool
	// tight inputs have buffers that end where the original stops needing them, which shows up a stray access.
	tight, explored bool
	// haltAt, if not 0, is the event at which a call does not return, since the run would go on to be undefined.
	haltAt int

	args    []interp.Value // a pointer has only its address
	buffers []*buffer
	keyed   map[string]int // buffers that calls and globals lead to
}

func (s *inputSource) input(i int) *input {
	in := &input{inputSource: s, seed: s.seed.with(uint64(i)), tame: i%4 == 0, tight: i%2 == 1, keyed: map[string]int{}}
	in.isWholeProgram = s.fn.Name() == "main" && i == 0
	in.explored = in.isWholeProgram && len(s.fn.Params) == 0 // it has no pointers to follow
	return in
}

// makeArgs draws the arguments, with the help of a machine that knows their shapes.
func (in *input) makeArgs(m *interp.Machine) {
	d := in.seed
	var shareable []uint64
	args := make([]interp.Value, len(in.fn.Params))
	for i, param := range in.fn.Params {
		attrs := in.fn.Attrs().Param(i)
		args[i] = in.value(m, &d, param.Type, attrs, func() uint64 {
			own := attrs.HasAny(ir.NoAlias, ir.ByVal, ir.StructRet, ir.DeadOnReturn, ir.InAllocaAttr)
			offset := pick[uint64](&d, 0, 0, 0, 8, 8, 16, 24, 4)
			if a := attrs.Get(ir.Align); a != nil {
				offset &^= a.Int - 1
			}
			if !own && len(shareable) > 0 && !in.tame && d.oneIn(2) {
				return pick(&d, shareable...) + uint64(pick(&d, 0, 0, 1, -1, 2, 4, -4, 4, 8, -8, 8, 12, 16, -16, 32))
			}
			address := in.newBuffer(&d, attrs) + offset
			if !own {
				shareable = append(shareable, address)
			}
			return address
		})
		if !in.tame && !attrs.Has(ir.NoUndef) && d.oneIn(10) {
			args[i].Poison()
		}
	}
	in.args = args
}

// value draws a value that suits some attributes. pointer supplies addresses.
func (in *input) value(m *interp.Machine, d *dice, t *ir.Type, attrs *ir.AttrSet, pointer func() uint64) interp.Value {
	const tries = 8
	leaves, cells := m.Leaves(t)
	v := make(interp.Value, cells)
	for _, leaf := range leaves {
		switch {
		case leaf.Type.IsPtr():
			if in.tame || attrs.HasAny(ir.NonNull, ir.Dereferenceable, ir.ByVal, ir.StructRet) || !d.oneIn(12) {
				v[leaf.Cell].Bits = pointer()
			}
		case leaf.Type.IsInt():
			x := in.integer(d, leaf.Bits)
			bounds, bounded := attrs.Range()
			for try := 0; bounded && !bounds.IsEmpty() && !bounds.Contains(x); try++ {
				if x = in.integer(d, leaf.Bits); try == tries {
					x = bounds.First()
				}
			}
			v.SetInt(leaf, x)
		default:
			v.SetInt(leaf, in.float(d, leaf.Type))
		}
	}
	return v
}

func (in *input) integer(d *dice, width int) apint.Int {
	near := func(x apint.Int) apint.Int { return x.Plus(pick[int64](d, 0, 0, 1, -1, 2, -2)) }
	switch roll := d.below(16); {
	case in.tame || roll < 4:
		return apint.New(width, pick[uint64](d, 0, 1, 1, 2, 2, 3, 4, 5, 7, 8, 9, 16, 17))
	case roll < 6:
		return apint.New(width, uint64(d.below(80)))
	case roll < 7:
		return apint.Signed(width, -int64(d.below(20)))
	case roll < 10:
		return near(pick(d, apint.Zero(width), apint.MinSigned(width), apint.MaxSigned(width), apint.Bit(width, d.below(width))))
	case roll < 14 && len(in.constants) > 0:
		x := pick(d, in.constants...)
		return near(x.SExt(max(x.Width(), width)).Trunc(width))
	}
	x := apint.New(width, d.next())
	for bits := 64; bits < width; bits += 64 {
		x = x.Shl(64).Or(apint.New(width, d.next()))
	}
	return x
}

func (in *input) float(d *dice, t *ir.Type) apint.Int {
	x := float64(d.below(17) - 4)
	if !in.tame && d.oneIn(2) {
		x = pick(d, 0, math.Copysign(0, -1), 0.5, -1.5, 0.1, 1e-3, 255, 1<<24+1, 1<<31, -1<<63, 1e30, 1e-40, 1e300, math.Inf(1), math.Inf(-1), math.NaN())
	}
	switch t.Kind {
	case ir.FloatKind:
		return apint.New(32, uint64(math.Float32bits(float32(x))))
	case ir.DoubleKind:
		return apint.New(64, math.Float64bits(x))
	}
	return apint.New(t.Bits, d.next())
}
