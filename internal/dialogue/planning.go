package dialogue

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// draftPlan is the round's orders until the player takes them, for the position in which they were drafted.
type draftPlan struct {
	at     game.State
	tokens []rules.Token
}

// plan is that draft. It starts as the proposal.
func (d *Dialogue) plan() []rules.Token {
	if now := d.Game.State(); d.memory.plan.at != now {
		d.memory.plan = draftPlan{now, d.proposedPlan()}
	}
	return d.memory.plan.tokens
}

// offerPlan lists the draft. Each line changes one order, and Enter takes them all.
func (d *Dialogue) offerPlan(p *Prompt) {
	tokens := d.plan()
	for i, token := range tokens {
		o := d.tokenLine(token)
		o.Choose = func() error { return d.askToken(i) }
		p.add(o)
	}
	p.Title = fmt.Sprint("Your plan for round ", d.Voice.Round)
	p.Accept = accept("take the plan", d.gives(&rules.WholePlan{Tokens: slices.Clone(tokens)}))
	p.Message = keyHint("Change any, or press ", Enter, ".")
	p.Line = p.Title + ": " + numbered(p.Options, 1) + " Give a number to change one. Enter takes the plan."
}

// askToken asks for another order in one place of the plan.
func (d *Dialogue) askToken(place int) error {
	v, tokens := d.Voice, d.plan()
	others := d.Game.Fork().Table()
	rest := slices.Delete(slices.Clone(tokens), place, place+1)
	others.Own.Plan.Count = uint8(copy(others.Own.Plan.Tokens[:], rest))
	p := Prompt{
		Title:   fmt.Sprintf("Order %d of the plan", place+1),
		Message: []Span{faint(d.say("Each {planet}'s orders are given in the plan's sequence."))},
	}
	for token := range v.Tokens {
		if !v.Position.InReach().Has(token.Planet) || token.Gold && v.GoldOrders() == 0 {
			continue
		}
		o := d.tokenLine(token)
		o.About, o.Choose = d.aboutToken(token)+d.aboutGold(token), func() error {
			tokens[place] = token
			return d.Back()
		}
		if reason := others.BarPlanning(token); reason != "" {
			d.bar(&o, reason)
		}
		if token == tokens[place] {
			p.Default = len(p.Options)
		}
		p.add(o)
	}
	if place > 0 {
		p.add(Option{ID: "earlier", Label: "Swap it with the one before", Mark: "0", Choose: func() error {
			tokens[place-1], tokens[place] = tokens[place], tokens[place-1]
			return d.Back()
		}})
	}
	return d.ask(p)
}

// aboutToken says what an order does, or what an earlier one must first bring about.
func (d *Dialogue) aboutToken(token rules.Token) string {
	v := d.Voice
	areas := v.Worlds[token.Planet].Areas
	based := areas&v.Bases(board.Player) != 0
	switch {
	case token.Kind == rules.MoveOrder && v.Sources(token.Planet) == 0:
		return d.say("No {unit} can get there yet. The {route} needs your transport first.")
	case token.Kind == rules.MoveOrder:
		return d.say("Move {units} onto it and within it, and {attack} one {area}.")
	case token.Kind == rules.BuildOrder && based:
		return d.say("Buy {units}, workers, transports, {a building} and a module.")
	case token.Kind == rules.BuildOrder && areas&v.Presence(board.Player) != 0:
		return d.say("Buy {a base}, {a building} and a module.")
	case token.Kind == rules.BuildOrder:
		return d.say("You have no {unit} there yet. Move one in first, to buy {a base}.")
	case based:
		return "Draw combat cards and an event card, and buy a technology."
	}
	return d.say("You have no {base} there yet. {Build} one first.")
}

// aboutGold says what gold adds to an order, if it is gold.
func (d *Dialogue) aboutGold(token rules.Token) string {
	switch e := &d.Voice.Economy; {
	case !token.Gold:
		return ""
	case token.Kind == rules.BuildOrder:
		return d.say(" Gold: %s more, and pay %d less.", d.Voice.Words.Count(e.GoldUnits, "unit"), e.GoldSavings)
	case token.Kind == rules.MoveOrder:
		return fmt.Sprintf(" Gold: draw %d more in the battle, and +%d attack.", e.GoldCards, e.GoldAttack)
	}
	return " Gold: a new card in hand, or a second event card."
}
