package check

import (
	"strings"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// vectorVariants returns, by the name of each vector function that the original offers for a pure call, one such call.
func (c *comparison) vectorVariants() map[string]*ir.Value {
	variants := map[string]*ir.Value{}
	for _, f := range c.before.Definitions() {
		for v := range f.Instrs() {
			callee := v.Callee()
			if callee == nil || !callee.IsDeclaration() {
				continue
			}
			list, _ := v.Site().Attrs.Fn.Lookup("vector-function-abi-variant")
			if list == "" || !c.appendContract(nil, v, callee).isPure() {
				continue
			}
			for name := range strings.SplitSeq(list, ",") {
				// A mangled name, which may be followed by the real one in parentheses.
				name = strings.TrimSuffix(name[strings.IndexByte(name, '(')+1:], ")")
				variants["@"+name] = v
			}
		}
	}
	return variants
}

// isLanewise reports whether a call takes and gives a vector for each value that a scalar one does.
func isLanewise(call, scalar *ir.Value) bool {
	if !call.Type.IsVector() || call.NumCallArgs() != scalar.NumCallArgs() {
		return false
	}
	for i := range call.NumCallArgs() {
		if arg := call.Arg(i).Type; !arg.IsVector() || arg.Len != call.Type.Len {
			return false
		}
	}
	return true
}

// answerEachLane answers a call of a vector function as the scalar one would for each lane.
func (w *world) answerEachLane(call interp.Call, scalar *ir.Value, result interp.Value) {
	t := call.Site.Type
	lane := func(v interp.Value, i int) interp.Value { return v[i*len(v)/t.Len : (i+1)*len(v)/t.Len] }
	one := interp.Call{Site: scalar, Callee: scalar.Callee(), Args: make([]interp.Value, len(call.Args))}
	for i := range t.Len {
		for k, arg := range call.Args {
			one.Args[k] = lane(arg, i)
		}
		w.answerPurely(one, w.siteOf(one), lane(result, i))
	}
}
