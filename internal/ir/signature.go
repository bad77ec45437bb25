package ir

// NewParam makes a parameter, which has no position until [Func.Reshape] gives it one.
func (f *Func) NewParam(t *Type) *Value {
	param := f.newValue(OpParam, t)
	param.aux = f
	return param
}

// Reshape gives a function another result type and other parameters, old or new. Those that it loses must be unused.
// Its returns, attributes and calls are left to the caller. Ids change, so only a module pass may do this.
func (f *Func) Reshape(result *Type, params []*Value, variadic bool) {
	f.version++
	for v := range f.Instrs() {
		if v.ID() < len(params) {
			f.valueSlab.take(1)
			f.debug.move(v.ID(), f.valueSlab.used-1)
			v.id = int32(f.valueSlab.used - 1)
		}
	}
	types, watchers := make([]*Type, len(params)), make([]*watch, len(params))
	for i, param := range params {
		if types[i] = param.Type; len(param.Watchers()) > 0 {
			watchers[i] = f.debug.watchers.Get(param.ID())
		}
	}
	for i, param := range params {
		if param.id = int32(i); f.debug != nil {
			f.debug.watchers.Set(i, watchers[i])
		}
	}
	f.Params, f.ValueType = params, f.Module().FuncType(result, types, variadic)
}

func (d *debugTables) move(from, to int) {
	if d != nil {
		d.before.Set(to, d.before.Get(from))
		d.watchers.Set(to, d.watchers.Get(from))
		d.before.Set(from, nil)
	}
}
