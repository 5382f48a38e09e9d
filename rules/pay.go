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
	purse := &t.Purse
	if purse.Round == t.Round || t.Worked() {
		return
	}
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

// add charges a price. Gold saves on anything but a worker.
func (b *Bill) add(price *board.Cost, cheaper bool) {
	for r, amount := range price {
		if amount > 0 {
			b.Total[r] += amount
			b.Cheaper |= board.OnlyIf(board.Resource(r), cheaper)
		}
	}
}

// Due is a bill's total, less what gold saves on the scarcest resource (P6).
func (t Table) Due(b *Bill) board.Cost {
	due := b.Total
	if !t.Order.Gold || t.Order.Kind != BuildOrder || b.Cheaper == 0 {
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
	bill.add(price, cheaper)
	due := t.Due(&bill)
	for r, owed := range due {
		if owed > bill.Means[r]+bill.Strain[r] {
			if t.Worked() {
				return CardsAreFull
			}
			return PurseIsShort
		}
	}
	if t.Worked() && due.Sum() > int(t.Own.Workers.Pool) {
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
	for r, owed := range due {
		switch {
		case owed == 0:
		case e.Worked():
			e.mine(board.Resource(r), int(owed))
		default:
			e.Purse.Funds[r] -= owed
			if e.Tracked() {
				ev := e.draft(event.Paid, event.P4, board.Player)
				ev.Resource, ev.Total = board.Resource(r), owed
				e.tell()
			}
		}
	}
}
