package player

import (
	"math"

	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
)

// purse is what an order that is being drawn up has left to spend.
type purse struct {
	funds   board.Cost
	strain  board.Cost // what forced mining could add
	labour  int32      // workers to gather it all
	savings int16      // what gold has yet to save
}

// openPurse counts the player's means. Only a card that has never been forced is forced, as that leaves it yielding.
func (p *Player) openPurse() {
	p.purse = purse{}
	p.purse.funds, p.purse.labour = p.Means(), math.MaxInt32
	if !p.Worked() {
		return
	}
	p.purse.labour = int32(p.Own.Workers.Pool)
	for a := range (p.Cards &^ p.Partly).All() {
		p.purse.strain[p.Site(a).Yield]++
	}
}

// purseFor is the purse of a plain or a gold build.
func (p *Player) purseFor(gold bool) purse {
	s := p.purse
	if gold {
		s.savings = int16(p.Economy.GoldSavings)
		s.labour += int32(s.savings)
	}
	return s
}

// total is the most that it could spend without forcing.
func (s *purse) total() int32 { return min(total(&s.funds)+int32(s.savings), s.labour) }

// covers tells whether it could pay a price without forcing.
func (s *purse) covers(price *board.Cost) bool {
	if s.savings == 0 {
		return s.funds.Covers(price) && total(price) <= s.labour
	}
	trial := *s
	return trial.pay(price, 0)
}

// pay pays a price if it can, forcing at most so many cards.
func (s *purse) pay(price *board.Cost, force int32) bool {
	if s.funds.Covers(price) && total(price) <= s.labour { // the usual case, and the quick one
		s.funds.Pay(price)
		s.labour -= total(price)
		return true
	}
	after := *s
	for r, amount := range price {
		if amount == 0 {
			continue
		}
		short := max(0, amount-after.funds[r])
		saved := min(short, after.savings)
		after.funds[r] -= amount - short
		after.savings -= saved
		after.strain[r] -= short - saved
		after.labour -= int32(amount)
		force -= int32(short - saved)
		if after.strain[r] < 0 {
			return false
		}
	}
	if force < 0 || after.labour < 0 {
		return false
	}
	*s = after
	return true
}

// spend pays for something with a score, by forced mining if it is worth that.
// A bank is charged even if it falls short, which saves up for the thing.
func (p *Player) spend(s *purse, price *board.Cost, score int32) bool {
	if !p.Worked() {
		return (*plan.Budget)(&s.funds).Charge(price)
	}
	return s.pay(price, score/max(1, p.values.Strain))
}

// force adds to the order the forced mining that a purse has counted on.
func (p *Player) force(s *purse) {
	for a := range (p.Cards &^ p.Partly).All() {
		if r := p.Site(a).Yield; s.strain[r] < p.purse.strain[r] {
			s.strain[r]++
			p.order.Forced = append(p.order.Forced, rules.Overwork{Area: a})
		}
	}
}
