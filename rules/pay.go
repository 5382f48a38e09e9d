package rules

import (
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
)

// Purse is what the player has to spend, in the banked economy.
type Purse struct {
	Funds board.Cost
	Round int // the last whose income it has had; 0 until the program has kept it
}

// MaxFunds is the most of one resource that a purse holds.
const MaxFunds = 999

// Collect adds the round's income to the purse, once a round.
func (t Table) Collect() {
	if t.Purse.Round != t.Round && !t.Worked() {
		t.collect()
	}
}

func (t Table) collect() {
	purse := &t.Purse
	purse.Round = t.Round
	for a := range t.Harvest().All() {
		site := t.Site(a)
		purse.Funds[site.Yield] += int16(site.Amount)
	}
	for r, amount := range purse.Funds {
		purse.Funds[r] = min(MaxFunds, amount+t.Economy.Income[r])
	}
}

// Means is what the player could still spend this round, were there workers enough.
func (t Table) Means() board.Cost {
	if !t.Worked() {
		return t.Purse.Funds
	}
	means := t.Economy.Income
	for r, placed := range t.Own.Workers.Permanent {
		means[r] = max(0, means[r]-int16(placed))
	}
	for a := range t.Cards.All() {
		means[t.Site(a).Yield] += int16(t.Spare(a))
	}
	return means
}

// Bill is what the order under way has bought. It is paid as the order ends, when gold saves most.
type Bill struct {
	Cheaper              board.Set[board.Resource] // that gold could save
	Total, Means, Strain board.Cost                // Strain is what forced mining adds to the means
}

// charge adds a price to a bill of the order. Gold saves on anything but a worker.
func (o *Order) charge(b *Bill, price *board.Cost, cheaper bool) {
	b.Total.Add(price)
	if o.Gold && cheaper {
		for r, amount := range price {
			b.Cheaper |= board.OnlyIf(board.Resource(r), amount > 0)
		}
	}
}

// Due is a bill's total, less what gold saves on the scarcest resource (P6).
func (t Table) Due(b *Bill) board.Cost {
	due := b.Total
	if b.Cheaper == 0 || t.Order.Kind != BuildOrder {
		return due
	}
	plenty := func(r board.Resource) int16 {
		if due[r] > b.Means[r]+b.Strain[r] {
			return -MaxFunds
		}
		return b.Means[r] - due[r]
	}
	scarcest := b.Cheaper.First()
	for r := range b.Cheaper.All() {
		if plenty(r) < plenty(scarcest) {
			scarcest = r
		}
	}
	due[scarcest] -= int16(t.Economy.GoldSavings)
	return due
}

// barPrice is why the order under way cannot pay for one more thing, or "".
func (t Table) barPrice(price *board.Cost, cheaper bool) Reason {
	bill := t.Order.Bill
	t.Order.charge(&bill, price, cheaper)
	due := t.Due(&bill)
	bill.Means.Add(&bill.Strain)
	switch short := !bill.Means.Covers(&due); {
	case short && t.Worked():
		return CardsAreFull
	case short:
		return PurseIsShort
	case t.Worked() && due.Sum() > int(t.Own.Workers.Pool):
		return NoWorkers
	}
	return ""
}

// CostText words a cost, as in "2 minerals and 1 gas".
func (b *Book) CostText(cost board.Cost) string {
	var amounts []string
	for r := range b.Resources {
		if cost[r] > 0 {
			amounts = append(amounts, b.Resources[r].Count(int(cost[r])))
		}
	}
	if amounts == nil {
		return "nothing"
	}
	return names.And(amounts)
}

// pay settles the bill of the order under way.
func (e *Engine) pay() {
	due := e.Due(&e.Order.Bill)
	for r, owed := range &due {
		switch {
		case owed == 0:
		case e.Worked():
			e.mine(board.Resource(r), int(owed))
		default:
			e.Purse.Funds[r] -= owed
			if e.Tracked() {
				ev := e.draft(event.P4, board.Player)
				ev.Resource, ev.Total = board.Resource(r), owed
				e.tell(event.Paid)
			}
		}
	}
}
