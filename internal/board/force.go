package board

import "slices"

// Force is a short row of units. It is a plain value: == compares it.
type Force struct {
	units [MaxForce]Unit
	n     uint8
}

// ForceOf lines up at most MaxForce units.
func ForceOf(units ...Unit) (f Force) {
	f.n = uint8(copy(f.units[:], units))
	return f
}

// Len counts the units.
func (f *Force) Len() int { return int(f.n) }

// Units is the row, front first. It shares the force's memory.
func (f *Force) Units() []Unit { return f.units[:f.n] }

// At is the unit in place i.
func (f *Force) At(i int) Unit { return f.units[i] }

// Index is the place of the foremost such unit, or -1.
func (f *Force) Index(u Unit) int { return slices.Index(f.Units(), u) }

// Count counts the units of one kind.
func (f *Force) Count(u Unit) (n int) {
	for _, v := range f.Units() {
		if v == u {
			n++
		}
	}
	return n
}

// Push adds a unit at the back.
func (f *Force) Push(u Unit) {
	f.units[f.n] = u
	f.n++
}

// Insert adds a unit in place i.
func (f *Force) Insert(i int, u Unit) {
	for j := int(f.n); j > i; j-- {
		f.units[j] = f.units[j-1]
	}
	f.units[i] = u
	f.n++
}

// Rank adds a unit to a force that is sorted cheapest first.
func (f *Force) Rank(u Unit) {
	i := int(f.n)
	for ; i > 0 && f.units[i-1] > u; i-- {
		f.units[i] = f.units[i-1]
	}
	f.units[i] = u
	f.n++
}

// Replace puts u in place i.
func (f *Force) Replace(i int, u Unit) { f.units[i] = u }

// Take removes the unit in place i.
func (f *Force) Take(i int) Unit {
	u := f.units[i]
	f.n--
	for ; i < int(f.n); i++ {
		f.units[i] = f.units[i+1]
	}
	f.units[f.n] = NoUnit
	return u
}

// Remove takes out the foremost such unit, and tells whether there was one.
func (f *Force) Remove(u Unit) bool {
	i := f.Index(u)
	if i >= 0 {
		f.Take(i)
	}
	return i >= 0
}

// Sorted gives the units cheapest first.
func (f *Force) Sorted() (sorted Force) {
	for _, u := range f.Units() {
		sorted.Rank(u)
	}
	return sorted
}

// DearestFirst gives the units in falling order of price.
func (f *Force) DearestFirst() (sorted Force) {
	sorted.n = f.n
	for n, u := range f.Units() {
		for ; n > 0 && sorted.units[n-1] < u; n-- {
			sorted.units[n] = sorted.units[n-1]
		}
		sorted.units[n] = u
	}
	return sorted
}
