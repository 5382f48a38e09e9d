package rules

import (
	"invader/internal/board"
	"invader/rules/event"
)

// Purse is what the player has to spend, in the banked economy.
type Purse struct {
	Funds board.Cost
	Round int // the last whose income it has had; 0 until an agent has played
}

// MaxFunds is the most of one resource that a purse holds.
const MaxFunds = 999

// Collect adds the round's income to the purse, once a round.
func (t Table) Collect() {
	purse := &t.Purse
	if purse.Round == t.Round {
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

// Yards is the areas where a build order on a planet may place units.
func (p *Position) Yards(planet board.Planet) board.Areas {
	areas := p.Worlds[planet].Areas
	if areas&p.Bases(board.Player)&p.Held(board.Player) == 0 {
		return 0
	}
	return areas & p.Friendly()
}

// OwnBaseSites is the areas where a build order on a planet may place a base.
func (t Table) OwnBaseSites(planet board.Planet) board.Areas {
	areas := t.Worlds[planet].Areas
	if areas&t.Bases(board.Player) != 0 {
		return 0
	}
	return areas & t.Garrisons(board.Player) & t.BaseSites() &^ t.AllBases()
}

// NextLevel is the price of the next level of one of the player's buildings, or nil at its top.
func (t Table) NextLevel(b board.Building) *board.Cost {
	levels, built := t.Faction(board.Player).Buildings[b].Levels, t.Seats[board.Player].Levels[b]
	if int(built) >= len(levels) {
		return nil
	}
	return &levels[built].Cost
}

// purchase is a part of a build order.
type purchase interface {
	Move
	// price is what it costs, or nil if the rules do not allow it.
	price(Table) *board.Cost
}

func (t Table) affords(price *board.Cost) bool {
	return t.Order.Asks == WhatToBuild && price != nil && t.Purse.Funds.Covers(price)
}

func (t Table) pay(price *board.Cost) error {
	if !t.affords(price) {
		return t.Refuse(NotOnSale)
	}
	t.Purse.Funds.Pay(price)
	return nil
}

// Recruit buys a unit.
type Recruit struct {
	Unit board.Unit
	To   board.Area
}

// The player has one colour of figures, and buys units before any level.
func (m *Recruit) price(t Table) *board.Cost {
	o, unit := &t.Order, &t.Units[m.Unit]
	ware := &t.Faction(board.Player).Wares[unit.Slot]
	unlocked := ware.Needs != 0 && ware.Needs&^o.Unlocked == 0
	inBox := t.Supply(board.Player, m.Unit) > unit.Figures*(t.Colours-1)
	fits := o.Yards.Has(m.To) && t.Room(m.To) > 0 && t.Admits(m.To, m.Unit)
	if !unlocked || !inBox || !fits || o.Raised || int(o.Recruited) >= t.Economy.UnitsPerBuild {
		return nil
	}
	return &ware.Cost
}

// Apply implements Move.
func (m *Recruit) Apply(e *Engine) error {
	if err := e.pay(m.price(e.Table)); err != nil {
		return err
	}
	e.Order.Recruited++
	e.Enter(m.To, board.Player, m.Unit)
	e.Army.Fielded.Add(e.Units[m.Unit].Slot)
	e.tellRecruit(m.Unit, m.To)
	return nil
}

func (e *Engine) tellRecruit(u board.Unit, to board.Area) {
	e.Emit(event.Event{Kind: event.Built, Side: board.Player, Unit: u, Into: u, Extra: true, To: to.Place()})
}

// Raise buys a building's next level, once in an order.
type Raise struct{ Building board.Building }

func (m *Raise) price(t Table) *board.Cost {
	if t.Order.Raised {
		return nil
	}
	return t.NextLevel(m.Building)
}

// Apply implements Move.
func (m *Raise) Apply(e *Engine) error {
	if err := e.pay(m.price(e.Table)); err != nil {
		return err
	}
	e.Order.Raised = true
	e.Seats[board.Player].Levels[m.Building]++
	e.Emit(event.Event{Kind: event.Raised, Side: board.Player, Building: m.Building})
	return nil
}

// Found buys a base. It makes no unit until the next order.
type Found struct{ Area board.Area }

func (m *Found) price(t Table) *board.Cost {
	if !t.OwnBaseSites(t.Order.Planet).Has(m.Area) {
		return nil
	}
	return &t.Economy.BaseCost
}

// Apply implements Move.
func (m *Found) Apply(e *Engine) error {
	if err := e.pay(m.price(e.Table)); err != nil {
		return err
	}
	e.Order.Recruited = uint8(e.Economy.UnitsPerBuild)
	e.SetBase(m.Area, board.Player)
	e.Emit(event.Event{Kind: event.BasePlaced, Side: board.Player, To: m.Area.Place()})
	return nil
}

// SwitchShield gains the shield or gives it up. Packs give it no price.
type SwitchShield struct{}

var free board.Cost

func (SwitchShield) price(t Table) *board.Cost {
	if !t.Shields {
		return nil
	}
	return &free
}

// Apply implements Move.
func (m SwitchShield) Apply(e *Engine) error {
	if err := e.pay(m.price(e.Table)); err != nil {
		return err
	}
	return e.SetShield(!e.Shield)
}

func (t Table) legalPurchases() (moves []Move) {
	f, all := t.Faction(board.Player), []purchase{SwitchShield{}}
	for a := range t.Worlds[t.Order.Planet].Areas.All() {
		all = append(all, &Found{a})
		for _, u := range f.Units {
			all = append(all, &Recruit{u, a})
		}
	}
	for b := range board.Building(len(f.Buildings)) {
		all = append(all, &Raise{b})
	}
	for _, m := range all {
		if t.affords(m.price(t)) {
			moves = append(moves, m)
		}
	}
	return append(moves, EndOrder{})
}
