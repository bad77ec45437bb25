package lsr

import "slices"

// The limits on the search. Past them it keeps the best that it has found, so it degrades gradually.
const (
	maxFormulae     = 24     // for each use, after narrowing
	improvingBudget = 60_000 // formulae that are weighed while improving a solution, besides as many again for each use
	branchingBudget = 4000   // and in branch and bound
	maxBranchedUses = 24
)

// A solution is a formula for each use.
type solution struct {
	choices []*formula
	cost    cost
}

// A searcher keeps the cost of its choices up to date as they change.
type searcher struct {
	*reducer
	choices         []*formula
	sum             cost
	users, carriers []int // by register
	best            solution
	budget          int
}

// search starts from a greedy solution, improves it by whole counters, and for few uses ends with branch and bound.
func (r *reducer) search() solution {
	s := &searcher{reducer: r, choices: make([]*formula, len(r.uses)), users: make([]int, len(r.registers)), carriers: make([]int, len(r.registers))}
	popular := s.narrow()
	s.budget = improvingBudget + maxFormulae*maxFormulae*len(r.uses)
	for i := range r.uses {
		s.chooseBest(i, nil)
	}
	s.best = solution{slices.Clone(s.choices), s.total()}
	for s.improve(popular) {
	}
	if s.budget <= 0 {
		r.OutOfBudget("formulae weighed")
	}
	if len(r.uses) <= maxBranchedUses {
		for i := range r.uses {
			s.choose(i, nil)
		}
		s.budget = branchingBudget
		s.branch(0)
	}
	return s.best
}

func (s *searcher) total() cost { return s.withSpills(s.sum) }

// choose replaces the formula of a use; nil is none.
func (s *searcher) choose(i int, f *formula) {
	s.account(s.choices[i], -1)
	s.account(f, 1)
	s.choices[i] = f
}

func (s *searcher) account(f *formula, change int) {
	if f == nil {
		return
	}
	// A register is paid for as its first user comes, and no more once its last has gone.
	turningPoint := max(change, 0)
	s.sum = s.sum.plus(f.cost, change)
	for _, reg := range f.registers(make([]*register, 0, 4)) {
		s.users[reg.id] += change
		if s.users[reg.id] == turningPoint {
			s.sum = s.sum.plus(reg.own, change)
		}
	}
	if f.carries {
		s.carriers[f.counter.id] += change
		if s.carriers[f.counter.id] == turningPoint {
			s.sum.instrs -= change
		}
	}
}

// chooseBest gives a use its cheapest formula in view of the others' choices, among those with a counter if that is not nil.
func (s *searcher) chooseBest(i int, counter *register) {
	var best *formula
	var least cost
	old := s.choices[i]
	for _, f := range s.uses[i].formulae {
		if counter != nil && f.counter != counter {
			continue
		}
		s.budget--
		s.choose(i, f)
		if order := s.total().compare(least); best == nil || order < 0 || order == 0 && f == old {
			best, least = f, s.total()
		}
	}
	if best != nil {
		s.choose(i, best)
	}
}

// An offer is a counter with the uses that it could serve.
type offer struct {
	counter *register
	uses    []int
}

// improve tries each counter for all the uses that it can serve at once, which no change of one use at a time would find.
func (s *searcher) improve(offers []offer) (improved bool) {
	for _, o := range offers {
		if s.budget <= 0 {
			return false
		}
		for _, counter := range [...]*register{o.counter, o.counter, nil} {
			for _, i := range o.uses {
				s.chooseBest(i, counter)
			}
		}
		better := s.total().compare(s.best.cost) < 0
		for _, i := range o.uses {
			if better {
				s.best.choices[i] = s.choices[i]
			} else {
				s.choose(i, s.best.choices[i])
			}
		}
		s.best.cost, improved = s.total(), improved || better
	}
	return improved
}

// branch tries every formula of the uses from i on, but gives up on choices that already cost as much as the best.
func (s *searcher) branch(i int) {
	if i == len(s.uses) {
		if s.total().compare(s.best.cost) < 0 {
			s.best = solution{slices.Clone(s.choices), s.total()}
		}
		return
	}
	for _, f := range s.uses[i].formulae {
		s.budget--
		if s.budget < 0 {
			break
		}
		s.choose(i, f)
		if s.total().compare(s.best.cost) < 0 {
			s.branch(i + 1)
		}
	}
	s.choose(i, nil)
}

// narrow drops the formulae that cannot win, and then, where a use still has too many, those that are
// costly and share little. It returns the counters that are left, with those that serve the most uses first.
func (s *searcher) narrow() (offers []offer) {
	wanted, lastUse := make([]int, len(s.registers)), make([]int, len(s.registers))
	for i, u := range s.uses {
		for _, f := range u.formulae {
			for _, reg := range f.registers(nil) {
				if lastUse[reg.id] != i+1 {
					wanted[reg.id], lastUse[reg.id] = wanted[reg.id]+1, i+1
				}
			}
		}
	}
	offerOf := map[*register]int{}
	for i, u := range s.uses {
		u.formulae = winners(u.formulae, wanted)
		for _, f := range u.formulae {
			if f.counter == nil {
				continue
			}
			if offerOf[f.counter] == 0 {
				offers = append(offers, offer{counter: f.counter})
				offerOf[f.counter] = len(offers)
			}
			if o := &offers[offerOf[f.counter]-1]; len(o.uses) == 0 || o.uses[len(o.uses)-1] != i {
				o.uses = append(o.uses, i)
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return len(b.uses) - len(a.uses) })
	return offers
}

// winners returns the formulae of one use that are worth trying, cheapest first. wanted says how many uses could share each register.
func winners(formulae []*formula, wanted []int) []*formula {
	type entry struct {
		*formula
		certain cost        // what it costs whatever the other uses choose
		shared  []*register // the registers that they may pay for
	}
	entries := make([]entry, len(formulae))
	for i, f := range formulae {
		e := entry{formula: f, certain: f.cost}
		for _, reg := range f.registers(nil) {
			if wanted[reg.id] > 1 {
				e.shared = append(e.shared, reg)
			} else {
				e.certain = e.certain.plus(reg.own, 1)
			}
		}
		if f.carries {
			e.certain.instrs--
		}
		entries[i] = e
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.certain.compare(b.certain) })
	var kept []entry
	var result []*formula
	for _, e := range entries {
		// It loses to one that is no dearer and needs no register that it does not need too.
		beats := func(rival entry) bool {
			return rival.after == nil && !slices.ContainsFunc(rival.shared, func(reg *register) bool { return !slices.Contains(e.shared, reg) })
		}
		// When room is short, one formula for each counter is enough.
		sameCounter := func(rival entry) bool { return rival.counter == e.counter }
		if !slices.ContainsFunc(kept, beats) && (len(kept) < maxFormulae || len(kept) < 2*maxFormulae && !slices.ContainsFunc(kept, sameCounter)) {
			kept, result = append(kept, e), append(result, e.formula)
		}
	}
	return result
}
