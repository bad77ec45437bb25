package ir

import "slices"

// A run is the debug records that stand in one place; nil is an empty one. When instructions go, their runs are joined.
// The shorter moves into the longer, so erasing a whole block's instructions one by one is not quadratic.
type run struct {
	before    *Value    // nil while it trails an unfinished block
	slots     []*Record // no record in them is overwritten, so that a list that was handed out stays as it is
	room      int32     // the free slots at the start
	hasErased bool      // only within [EraseRecords]
	first     [2]*Record
	tables    *debugTables
}

func (in *run) records() []*Record {
	if in == nil || len(in.slots) == int(in.room) {
		return nil
	}
	return slices.Clip(in.slots[in.room:])
}

// append adds a record at the end.
func (in *run) append(r *Record) { r.run, in.slots = in, append(in.slots, r) }

// join returns one run with the records of two, which may be nil, in order. It is for the caller to say where that stands.
func join(early, late *run) *run {
	head, tail := early.records(), late.records()
	if late == nil || early != nil && len(head) >= len(tail) {
		for _, r := range tail {
			early.append(r)
		}
		return early
	}
	if int(late.room) < len(head) {
		late.slots, late.room = append(make([]*Record, len(tail), 2*len(tail)), tail...), int32(len(tail))
	}
	for _, r := range slices.Backward(head) {
		late.room--
		r.run, late.slots[late.room] = late, r
	}
	return late
}

func (in *run) dropErased() {
	in.slots = slices.DeleteFunc(slices.Clone(in.records()), func(r *Record) bool { return r.run == nil })
	in.room, in.hasErased = 0, false
}
