package instcombine

import "github.com/gyre/gyre/internal/ir"

// A step is one way to improve an instruction, on the terms of [combiner.combine].
type step func(*combiner, *ir.Value) *ir.Value

// stepsFor returns what is tried on an instruction after the rules, in order, until one does something.
func stepsFor(v *ir.Value) []step {
	switch op := v.Op; {
	case op.IsIntBinary() && v.Type.Scalar().IsBool():
		return booleanSteps
	case op.IsIntBinary():
		return integerSteps
	case op.IsBinary():
		return floatSteps
	case op == ir.OpICmp && v.Arg(0).Type.Scalar().IsPtr():
		return pointerComparisonSteps
	case op == ir.OpGEP && !isCanonical(v):
		return otherAddressSteps
	case op.IsCast() && stepsByOp[op] == nil:
		return floatCastSteps
	}
	return stepsByOp[v.Op]
}

var (
	booleanSteps = []step{(*combiner).logic, (*combiner).intoSelectOrPhi}
	integerSteps = []step{
		(*combiner).pointerDifference, (*combiner).swappedBytes, (*combiner).reversedBits, (*combiner).trimOperands,
		(*combiner).intoSelectOrPhi, (*combiner).acrossShuffles, (*combiner).strengthen,
	}
	floatSteps             = []step{(*combiner).reciprocal, (*combiner).regroupFloats, (*combiner).tangent, (*combiner).intoSelectOrPhi, (*combiner).acrossShuffles}
	floatCastSteps         = []step{(*combiner).floatCast, (*combiner).intoSelectOrPhi}
	otherAddressSteps      = []step{(*combiner).splitAddress}
	pointerComparisonSteps = []step{(*combiner).comparePointers, (*combiner).intoSelectOrPhi}
)

var stepsByOp = [ir.NumOps][]step{
	ir.OpTrunc:          {(*combiner).reversedBits, (*combiner).truncation, (*combiner).intoSelectOrPhi},
	ir.OpZExt:           {(*combiner).zeroExtension, (*combiner).intoSelectOrPhi},
	ir.OpPtrToInt:       {(*combiner).pointerCast, (*combiner).intoSelectOrPhi},
	ir.OpIntToPtr:       {(*combiner).pointerCast, (*combiner).intoSelectOrPhi},
	ir.OpBitCast:        {(*combiner).bitCast, (*combiner).unwrapWeb, (*combiner).intoSelectOrPhi},
	ir.OpICmp:           {(*combiner).compareOrigin, (*combiner).intoSelectOrPhi, (*combiner).compareByRange},
	ir.OpFCmp:           {(*combiner).floatCompare, (*combiner).intoSelectOrPhi},
	ir.OpSelect:         {(*combiner).logic, (*combiner).decideArms, (*combiner).clamp, (*combiner).canonicalCondition, (*combiner).selectOffset, (*combiner).selectToPhi},
	ir.OpPhi:            {(*combiner).deadCycle, (*combiner).soleValue, (*combiner).twinPhi, (*combiner).outOfPhi, (*combiner).narrowPhi, (*combiner).phiOfCondition},
	ir.OpGEP:            {(*combiner).joinOffsets, (*combiner).simplifyIndex, (*combiner).splitIndex, (*combiner).intoSelectOrPhi, (*combiner).strengthenAddress},
	ir.OpLoad:           {(*combiner).load},
	ir.OpStore:          {(*combiner).store},
	ir.OpAlloca:         {(*combiner).alloca},
	ir.OpCall:           {(*combiner).call},
	ir.OpInvoke:         {(*combiner).call},
	ir.OpCondBr:         {(*combiner).branch},
	ir.OpSwitch:         {(*combiner).switchOperand},
	ir.OpFreeze:         {(*combiner).freeze},
	ir.OpExtractValue:   {(*combiner).extractValue, (*combiner).intoSelectOrPhi},
	ir.OpInsertValue:    {(*combiner).insertValue},
	ir.OpExtractElement: {(*combiner).extractElement},
	ir.OpInsertElement:  {(*combiner).insertElement},
	ir.OpShuffleVector:  {(*combiner).shuffle},
}
