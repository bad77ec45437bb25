package ir

import "github.com/gyre/gyre/internal/apint"

// A GEPStep is what one index of a GEP adds to the address: Offset + Index × Stride,
// with Index sign-extended or truncated to the pointer's index width.
type GEPStep struct {
	Index  *Value // nil for a struct's field
	Stride int64
	Offset int64
}

// GEPSteps appends one step for each index of a GEP, instruction or constant.
// It fails if a size is not a constant, as with scalable vectors.
func (v *Value) GEPSteps(steps []GEPStep) ([]GEPStep, bool) {
	t := v.elem
	if len(v.args) > 1 && !t.HasFixedSize() {
		return steps, false
	}
	for i := 1; i < len(v.args); i++ {
		if i > 1 && t.Kind == StructKind {
			field, _ := v.Arg(i).AsInt()
			steps = append(steps, GEPStep{Offset: t.Offset(int(field.Uint64()))})
			t = t.Fields[field.Uint64()]
			continue
		}
		if i > 1 {
			if t.IsVector() && t.Elem.BitSize() != 8*t.Elem.Size() {
				return steps, false
			}
			t = t.Elem
		}
		steps = append(steps, GEPStep{Index: v.Arg(i), Stride: t.Size()})
	}
	return steps, true
}

// ConstOffset returns the bytes that a GEP adds, wrapped to the index width, if all its indices are constants.
func (v *Value) ConstOffset() (int64, bool) {
	steps, ok := v.GEPSteps(make([]GEPStep, 0, 4))
	width := v.Type.IndexBits()
	if !ok || width > 64 {
		return 0, false
	}
	var offset int64
	for _, step := range steps {
		offset += step.Offset
		if step.Index != nil {
			index, constant := step.Index.AsInt()
			if !constant {
				return 0, false
			}
			offset += index.Int64() * step.Stride
		}
	}
	return apint.Signed(width, offset).Int64(), true
}

// StripOffsets looks through scalar GEPs with constant indices: v is base + offset.
func (v *Value) StripOffsets() (base *Value, offset int64) {
	// The bound also ends the cycles that unreachable code may have.
	const maxSteps = 32
	for range maxSteps {
		if v.Opcode() != OpGEP || !v.Type.IsPtr() {
			break
		}
		step, ok := v.ConstOffset()
		if !ok {
			break
		}
		v, offset = v.Arg(0), apint.Signed(v.Type.IndexBits(), offset+step).Int64()
	}
	return v, offset
}

// GEPType returns the type of a GEP: the base's, made a vector if an index is one.
func GEPType(base *Value, indices []*Value) *Type {
	for _, index := range indices {
		if index.Type.IsVector() {
			return index.Type.WithScalar(base.Type.Scalar())
		}
	}
	return base.Type
}
