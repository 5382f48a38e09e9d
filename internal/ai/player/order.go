package player

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// Order is one of the player's orders, on one planet. With no kind it is a strike, or else it is dropped.
type Order struct {
	terms
	Forced   []rules.Overwork
	Recruits []rules.Recruit
	Marches  []rules.March // those into Assault are an attack
}

// terms is all of an order but its lists.
type terms struct {
	rules.Token

	// A build.
	Hires  int
	Routes board.Planets   // the far ends of new transports
	Raise  board.Buildings // at most one
	Module board.Set[rules.ModuleID]
	Base   board.Place
	Shield bool // switches the shield on or off

	// A move.
	Assault  board.Place
	MoveBase rules.MoveBase

	// Research.
	Draws      bool
	Technology board.Set[rules.TechnologyID]
	Keep       bool

	Strike headquarters.Intercept
}

// Passes tells whether the order is dropped.
func (o *Order) Passes() bool { return o.Kind == rules.NoOrder && o.Strike.Side == board.Nobody }

// reset empties the order, and keeps its memory.
func (o *Order) reset() {
	o.terms = terms{}
	o.Forced = o.Forced[:0]
	o.Recruits = o.Recruits[:0]
	o.Marches = o.Marches[:0]
}

// parts appends the order's parts in the sequence that the rules ask for. They point into it.
func (o *Order) parts(parts []rules.Move) []rules.Move {
	for i := range o.Forced {
		parts = append(parts, &o.Forced[i])
	}
	switch o.Kind {
	case rules.BuildOrder:
		return o.purchases(parts)
	case rules.MoveOrder:
		for i := range o.Marches {
			parts = append(parts, &o.Marches[i])
		}
		if o.MoveBase.From != o.MoveBase.To {
			parts = append(parts, &o.MoveBase)
		}
	case rules.ResearchOrder:
		if o.Draws {
			parts = append(parts, rules.DrawCards{})
		}
		if o.Technology != 0 {
			parts = append(parts, rules.Study{Technology: o.Technology.First(), Keep: o.Keep})
		}
	}
	return parts
}

func (o *Order) purchases(parts []rules.Move) []rules.Move {
	for i := range o.Recruits {
		parts = append(parts, &o.Recruits[i])
	}
	for to := range o.Routes.All() {
		parts = append(parts, rules.Launch{To: to})
	}
	for range o.Hires {
		parts = append(parts, rules.Hire{})
	}
	if o.Raise != 0 {
		parts = append(parts, rules.Raise{Building: o.Raise.First()})
	}
	if o.Module != 0 {
		parts = append(parts, rules.Fit{Module: o.Module.First()})
	}
	if site, ok := o.Base.Area(); ok {
		parts = append(parts, rules.Found{Area: site})
	}
	if o.Shield {
		parts = append(parts, rules.SwitchShield{})
	}
	return parts
}

// errand is an order that is being given, move by move. Its moves live here, so that none is allocated.
type errand struct {
	begin  rules.Begin
	attack rules.Attack
	parts  []rules.Move // each a rules.Part; as such it would be converted for every move
	next   int
}

// open is the move that starts an order.
func (r *errand) open(o *Order) rules.Move {
	r.parts, r.next = o.parts(r.parts[:0]), 0
	switch {
	case o.Kind != rules.NoOrder:
		r.begin.Token = o.Token
		return &r.begin
	case o.Passes():
		return rules.Pass{Planet: o.Planet.Place()}
	}
	return &o.Strike
}

// openWhole is the move that starts an order whose parts are in sequence.
func (r *errand) openWhole(o *rules.WholeOrder) rules.Move {
	r.begin.Token, r.parts, r.next = o.Token, r.parts[:0], 0
	for _, part := range o.Parts {
		r.parts = append(r.parts, part)
	}
	return &r.begin
}

// proceed is the next move of the order under way. With workers a draft only
// estimates what gold saves and what morphs use up, so a part that the rules bar is left out.
func (r *errand) proceed(t rules.Table) rules.Move {
	for r.next < len(r.parts) {
		part := r.parts[r.next]
		r.next++
		if !t.Worked() || part.(rules.Part).Bar(t) == "" {
			return part
		}
	}
	if area, attacks := t.Order.Assault.Area(); attacks {
		r.attack = rules.Attack{Area: area, Units: t.Order.Attackers}
		return &r.attack
	}
	return rules.EndOrder{}
}
