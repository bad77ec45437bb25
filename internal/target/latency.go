package target

import "github.com/gyre/gyre/internal/ir"

// IssueWidth is about how many simple instructions a core completes in a cycle. It turns cycles into a [Cost].
const IssueWidth = 3

// Latencies in cycles, as they are within a cycle or two on the out-of-order cores of the last ten years.
const (
	loadLatency        = 5
	multiplyLatency    = 3
	floatLatency       = 4
	floatDivideLatency = 12
	divideLatency      = 20
)

// Latency returns the cycles from a scalar instruction's operands to its result. That, and not its [Time], is what counts in a recurrence.
func (t *Target) Latency(v *ir.Value) int {
	switch op := OperationOf(v); {
	case v.Op == ir.OpLoad:
		return loadLatency
	case v.Op == ir.OpFDiv || op.Intrinsic == ir.Sqrt:
		return floatDivideLatency
	case v.Op.IsDivision() && op.Second < Constant:
		return divideLatency
	case v.Op == ir.OpMul && op.Second != PowerOfTwo:
		return multiplyLatency
	case v.Type.IsFloat() && (v.Op.IsBinary() || v.Op.IsCast() || v.Op == ir.OpCall):
		return floatLatency * t.Cost(v, Time)
	}
	return t.Cost(v, Time)
}

// DividerCycles returns for how long a scalar instruction keeps the divider, of which a core has one, from the next.
func (t *Target) DividerCycles(v *ir.Value) int {
	if v.Op == ir.OpFDiv || v.Intrinsic() == ir.Sqrt || v.Op.IsDivision() && OperandOf(v.Arg(1)) < Constant {
		return t.Cost(v, Time)
	}
	return 0
}
