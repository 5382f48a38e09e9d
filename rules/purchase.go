package rules

import (
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
)

// Purchase is a part of an order that has a price.
type Purchase interface {
	Part
	// Price is what it costs, gold aside; nil if there is no such thing.
	Price(Table) *board.Cost
	// Subject spells what is bought.
	Subject(Table) string
}

// buy puts a purchase on the bill, if it is allowed.
func (e *Engine) buy(p Purchase) error {
	if reason := p.Bar(e.Table); reason != "" {
		return e.refusePurchase(p, reason)
	}
	_, worker := p.(Hire)
	e.Order.charge(&e.Order.Bill, p.Price(e.Table), !worker)
	e.Order.Step = max(e.Order.Step, p.Step())
	return nil
}

func (t Table) refusePurchase(p Purchase, reason Reason) error {
	what := "you cannot buy " + p.Subject(t)
	if reason == CardsAreFull || reason == PurseIsShort || reason == NoWorkers {
		_, worker := p.(Hire)
		bill := t.Order.Bill
		t.Order.charge(&bill, p.Price(t), !worker)
		what += ", which brings the order to " + t.CostText(t.Due(&bill)) + ", with " + t.MeansText()
	}
	return t.refusePart(what, reason)
}

// MeansText says what the player has to spend.
func (t Table) MeansText() string {
	text := t.CostText(t.Means()) + " to spend"
	if t.Worked() {
		text += " and " + names.Count(int(t.Own.Workers.Pool), "free worker", "free workers")
	}
	return text
}

func (e *Engine) beginBuild() {
	o := &e.Order
	o.Bill.Means = e.Means()
	o.Yards, o.Limit = e.Yards(o.Planet), uint8(min(e.BuildLimit(o.Gold), board.MaxFigures))
	o.Unlocked = e.Unlocked(e.Faction(board.Player), &e.Seats[board.Player].Levels)
}

// BuildLimit is how many units one build order buys (P7).
func (t Table) BuildLimit(gold bool) int {
	limit := t.Economy.UnitsPerBuild
	if !t.Worked() {
		return limit
	}
	if each := t.Kit().UnitsPerBuilding; each > 0 {
		limit = 0
		for _, level := range t.Seats[board.Player].Levels {
			limit += each * min(1, int(level))
		}
	}
	if gold {
		limit += t.Economy.GoldUnits
	}
	return limit + t.sumModules(func(m *Module) int { return m.Units })
}

// Yards is the areas where a build order on a planet may place units. In the banked economy a besieged base has none.
func (p *Position) Yards(planet board.Planet) board.Areas {
	areas := p.Worlds[planet].Areas
	bases := areas & p.Bases(board.Player)
	if bases == 0 || !p.Worked() && bases&p.Held(board.Player) == 0 {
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
	return areas & t.ownSites()
}

// ownSites is the areas with the player's unit where a base could stand.
func (t Table) ownSites() board.Areas {
	return t.Garrisons(board.Player) & t.BaseSites() &^ t.AllBases()
}

// NextLevel is the price of the next level of one of the player's buildings, or nil at its top.
func (t Table) NextLevel(b board.Building) *board.Cost {
	levels, built := t.Faction(board.Player).Buildings[b].Levels, t.Seats[board.Player].Levels[b]
	if int(built) >= len(levels) {
		return nil
	}
	return &levels[built].Cost
}

// barWorked is why a build order can buy nothing that only P1 to P14 have, or "".
func (t Table) barWorked(step Step) Reason {
	if !t.Worked() {
		return NotWhenBanked
	}
	if reason := t.Order.barStep(BuildOrder, step); reason != "" || step > FirstStep {
		return reason
	}
	if _, based := t.BaseOn(t.Order.Planet, board.Player); !based {
		return NoBaseToBuildAt
	}
	return ""
}

// Hire buys a worker, who is unavailable until the regroup.
type Hire struct{}

// Step implements Part.
func (Hire) Step() Step { return FirstStep }

// Price implements Purchase.
func (Hire) Price(t Table) *board.Cost { return &t.Economy.Workers.Cost }

// Subject implements Purchase.
func (Hire) Subject(Table) string { return "a worker" }

// Bar implements Part.
func (m Hire) Bar(t Table) Reason {
	switch reason := t.barWorked(FirstStep); {
	case reason != "":
		return reason
	case t.Own.Workers.Total() >= t.Economy.Workers.Most:
		return NoneInBox
	}
	return t.barPrice(m.Price(t), false)
}

// Apply implements Move.
func (m Hire) Apply(e *Engine) error {
	if err := e.buy(m); err != nil {
		return err
	}
	e.Own.Workers.Unavailable++
	e.tellOwn(event.P6, event.Event{Kind: event.Hired, Total: 1})
	return nil
}

// Launch buys a transport, for the route to a planet.
type Launch struct{ To board.Planet }

// Step implements Part.
func (Launch) Step() Step { return FirstStep }

// Price implements Purchase.
func (Launch) Price(t Table) *board.Cost { return &t.Economy.Transports.Cost }

// Subject implements Purchase.
func (m Launch) Subject(t Table) string { return "a transport to " + t.PlanetID(m.To) }

// Bar implements Part.
func (m Launch) Bar(t Table) Reason {
	switch reason := t.barWorked(FirstStep); {
	case reason != "":
		return reason
	case !t.Worlds[t.Order.Planet].Routes.Has(m.To):
		return NoRouteToFill
	case t.Transports(t.Order.Planet).Has(m.To):
		return RouteIsTaken
	case t.TransportCount() >= t.Economy.Transports.Most:
		return NoneInBox
	}
	return t.barPrice(m.Price(t), true)
}

// Apply implements Move.
func (m Launch) Apply(e *Engine) error {
	err := e.buy(m)
	if err == nil {
		e.launch(event.P6, e.Order.Planet, m.To)
	}
	return err
}

func (e *Engine) launch(rule event.Rule, from, to board.Planet) {
	e.PutTransport(from, to, true)
	e.tellOwn(rule, event.Event{Kind: event.TransportBuilt, From: from.Place(), To: to.Place()})
}

// Raise buys a building's next level, once in an order.
type Raise struct{ Building board.Building }

// Step implements Part.
func (Raise) Step() Step { return SecondStep }

// Price implements Purchase.
func (m Raise) Price(t Table) *board.Cost { return t.NextLevel(m.Building) }

// Subject implements Purchase.
func (m Raise) Subject(t Table) string {
	return "a level of " + t.Faction(board.Player).Buildings[m.Building].ID
}

// Bar implements Part.
func (m Raise) Bar(t Table) Reason {
	switch reason := t.Order.barStep(BuildOrder, SecondStep); {
	case reason != "":
		return reason
	case m.Price(t) == nil:
		return AtTopLevel
	case t.Order.Raised:
		return OnlyOne
	}
	return t.barPrice(m.Price(t), true)
}

// Apply implements Move.
func (m Raise) Apply(e *Engine) error {
	if err := e.buy(m); err != nil {
		return err
	}
	e.Order.Raised = true
	e.Seats[board.Player].Levels[m.Building]++
	e.tellOwn(event.P6, event.Event{Kind: event.Raised, Building: m.Building})
	return nil
}

// Fit buys a module, once in an order.
type Fit struct{ Module ModuleID }

// Step implements Part.
func (Fit) Step() Step { return SecondStep }

// Price implements Purchase.
func (m Fit) Price(t Table) *board.Cost { return &t.Kit().Modules[m.Module].Cost }

// Subject implements Purchase.
func (m Fit) Subject(t Table) string { return t.Kit().Modules[m.Module].ID }

// Bar implements Part.
func (m Fit) Bar(t Table) Reason {
	switch reason := t.barWorked(SecondStep); {
	case reason != "":
		return reason
	case t.Modules(m.Module) >= t.Kit().Modules[m.Module].Most:
		return NoneInBox
	case t.sumModules(func(*Module) int { return 1 }) >= t.Kit().ModuleSpaces:
		return NoModuleSpace
	case t.Order.Fitted:
		return OnlyOne
	}
	return t.barPrice(m.Price(t), true)
}

// Apply implements Move.
func (m Fit) Apply(e *Engine) error {
	if err := e.buy(m); err != nil {
		return err
	}
	e.Order.Fitted = true
	e.PutModules(m.Module, e.Modules(m.Module)+1)
	e.tellOwn(event.P6, event.Event{Kind: event.Fitted, Item: uint8(m.Module)})
	return nil
}

// Found buys a base. It makes no unit until the next order.
type Found struct{ Area board.Area }

// Step implements Part.
func (Found) Step() Step { return LastStep }

// Price implements Purchase.
func (Found) Price(t Table) *board.Cost { return &t.Economy.BaseCost }

// Subject implements Purchase.
func (m Found) Subject(t Table) string { return t.Words.Say("{a base} in %s", t.AreaID(m.Area)) }

// Bar implements Part.
func (m Found) Bar(t Table) Reason {
	_, based := t.BaseOn(t.Order.Planet, board.Player)
	switch reason := t.Order.barStep(BuildOrder, LastStep); {
	case reason != "":
		return reason
	case based:
		return AlreadyBased
	case !t.OwnBaseSites(t.Order.Planet).Has(m.Area):
		return NoSite
	case t.Worked() && t.Bases(board.Player).Len() >= t.Economy.MostBases:
		return NoneInBox
	}
	return t.barPrice(m.Price(t), true)
}

// Apply implements Move.
func (m Found) Apply(e *Engine) error {
	if err := e.buy(m); err != nil {
		return err
	}
	e.SetBase(m.Area, board.Player)
	e.tellOwn(event.P6, event.Event{Kind: event.BasePlaced, To: m.Area.Place()})
	return nil
}

// SwitchShield gains the shield or gives it up, in the banked economy, which gives it no price.
type SwitchShield struct{}

// Step implements Part.
func (SwitchShield) Step() Step { return AnyTime }

// Bar implements Part.
func (SwitchShield) Bar(t Table) Reason {
	if t.Worked() || !t.Shields || t.Order.Fitted {
		return NotThisOrder
	}
	return t.Order.barStep(BuildOrder, LastStep)
}

// Apply implements Move.
func (m SwitchShield) Apply(e *Engine) error {
	if reason := m.Bar(e.Table); reason != "" {
		return e.refusePart(e.Words.Say("you cannot switch {shield}"), reason)
	}
	e.Order.Fitted = true
	if e.Tracked() {
		e.tellOwn(event.P6, event.Event{Kind: event.ShieldSwitched, Extra: !e.Shield})
	}
	return e.SetShield(!e.Shield)
}

func (t Table) buildParts() (parts []Part) {
	f, world := t.Faction(board.Player), &t.Worlds[t.Order.Planet]
	for _, u := range f.Units {
		for a := range world.Areas.All() {
			parts = append(parts, &Recruit{u, a})
		}
	}
	for b := range board.Building(len(f.Buildings)) {
		parts = append(parts, Raise{b})
	}
	for a := range world.Areas.All() {
		parts = append(parts, Found{a})
	}
	if !t.Worked() {
		return append(parts, SwitchShield{})
	}
	for to := range world.Routes.All() {
		parts = append(parts, Launch{to})
	}
	for id := range ModuleID(len(t.Kit().Modules)) {
		parts = append(parts, Fit{id})
	}
	return append(parts, Hire{})
}
