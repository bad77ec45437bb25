package pass

// An Allowance bounds the total of something, such as copied code, that all the runs of a pass in one phase may spend on one function.
type Allowance struct {
	// Initial gives the amount. It is called when the first of it is spent.
	Initial func(*Func) int
}

// Spend takes an amount from what is left for f, and reports whether there was that much. Once there was not, nothing is left.
func (a *Allowance) Spend(f *Func, amount int) bool {
	left, started := f.allowances[a]
	if !started {
		left = a.Initial(f)
	}
	f.allowances[a] = left - amount
	return amount <= left
}
