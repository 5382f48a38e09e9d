package player

import (
	"invader/internal/board"
	"invader/rules"
)

// tokens is the planets where each kind of order could be given now, plain and in gold.
type tokens struct {
	plain, gold [rules.ResearchOrder + 1]board.Planets
}

func (t *tokens) of(kind rules.OrderKind) board.Planets { return t.plain[kind] | t.gold[kind] }

// token is an order for a planet, in gold if that is wanted and there is one, or if there is no other.
func (t *tokens) token(kind rules.OrderKind, planet board.Planet, gold bool) rules.Token {
	gold = t.gold[kind].Has(planet) && (gold || !t.plain[kind].Has(planet))
	return rules.Token{Kind: kind, Planet: planet, Gold: gold}
}

// restrict keeps those on some planets, and the gold ones only if any may be added.
func (t *tokens) restrict(planets board.Planets, gold bool) {
	for _, kind := range rules.OrderKinds {
		t.plain[kind] &= planets
		t.gold[kind] &= planets
		if !gold {
			t.gold[kind] = 0
		}
	}
}

// all visits them, builds first.
func (t *tokens) all(yield func(rules.Token) bool) {
	for _, kind := range rules.OrderKinds {
		for planet := range t.of(kind).All() {
			if !yield(t.token(kind, planet, true)) {
				return
			}
		}
	}
}

// countTokens finds the orders whose turn it could be: each planet's next, or with no fixed plan any that is left.
func (p *Player) countTokens() {
	p.may = tokens{}
	switch planned := &p.Own.Plan; {
	case !p.Worked() && !planned.Fixed:
		p.may.plain[rules.BuildOrder], p.may.plain[rules.MoveOrder] = p.Planets, p.Planets
	case planned.Fixed:
		var seen board.Planets
		for i := range planned.Waiting().All() {
			if token := planned.Tokens[i]; !seen.Has(token.Planet) {
				seen.Add(token.Planet)
				p.allow(token, board.Only(token.Planet))
			}
		}
	default:
		reach := p.InReach()
		for _, kind := range rules.OrderKinds {
			for _, gold := range [...]bool{false, true} {
				if token := (rules.Token{Kind: kind, Gold: gold}); p.BarToken(token) == "" {
					p.allow(token, reach)
				}
			}
		}
	}
}

func (p *Player) allow(token rules.Token, planets board.Planets) {
	if token.Gold {
		p.may.gold[token.Kind] |= planets
	} else {
		p.may.plain[token.Kind] |= planets
	}
}

// hurries tells whether the player has the points, and so wants event cards.
func (p *Player) hurries() bool { return p.Worked() && p.Own.Events.Kept && p.HasEnough() }

// idle is for when no order is worth giving. Dropping one hurries the end, so
// until that is wanted it gives an order with nothing in it, if the rules allow any.
func (p *Player) idle() {
	p.drop()
	if !p.Worked() || p.hurries() {
		return
	}
	for token := range p.may.all {
		if p.BarOrder(token) == "" {
			p.order.Token, p.order.Draws = token, token.Kind == rules.ResearchOrder
			return
		}
	}
}

// drop makes the order a dropped one, on a planet that has an order to drop.
func (p *Player) drop() {
	p.order.reset()
	if planned := &p.Own.Plan; planned.Waiting() != 0 {
		p.order.Planet = planned.Tokens[planned.Waiting().First()].Planet
	} else if reach := p.InReach(); reach != 0 {
		p.order.Planet = reach.First()
	}
}

// standby is an order to plan when none is of use yet: where there is most to lose or to win back, and last research.
func (p *Player) standby() (best rules.Token) {
	top := int32(-1)
	for token := range p.may.all {
		var need int32
		if token.Kind != rules.ResearchOrder && p.canGive(token) {
			need = p.stake(token.Planet)
		}
		if token.Kind == rules.MoveOrder {
			need *= 2
		}
		for _, planned := range p.Own.Plan.Tokens[:p.Own.Plan.Count] {
			if planned.Kind == token.Kind && planned.Planet == token.Planet {
				need -= need * min(p.values.Repeat, 100) / 100
			}
		}
		if need > top {
			best, top = token, need
		}
	}
	return best
}

// canGive tells whether a build or a move would have anything to work with.
func (p *Player) canGive(token rules.Token) bool {
	if token.Kind == rules.MoveOrder {
		return p.sources[token.Planet] != 0
	}
	return p.Presence(board.Player)&p.Worlds[token.Planet].Areas != 0
}

// stake is a surveyed planet's worth, and more the greater its danger.
func (p *Player) stake(planet board.Planet) int32 {
	worth := int32(1)
	for a := range p.Worlds[planet].Areas.All() {
		worth += p.posts[a].worth
	}
	return worth * (1 + int32(min(p.dangerOn(planet), besieged)))
}
