package sim

import (
	"cmp"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules/combat"
	"invader/rules/event"
)

// ears is the runner as a listener.
func (r *runner) ears() *event.Ears {
	var ears event.Ears
	for kind := range event.KindCount {
		ears[kind] = r.earFor(kind)
	}
	return &ears
}

// earFor is what counts one kind of event. Each frequent kind has its own.
// Were it inlined, nothing in its closures would be.
//
//go:noinline
func (r *runner) earFor(kind event.Kind) func(*event.Event) {
	switch kind {
	case event.CardDrawn:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.drew(ev.Card)
		}
	case event.Ordered:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.ordering = true
			r.now.Orders++
			r.now.Idle++
		}
	case event.Picked:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.now.Steps += board.OneIf[int](ev.Options.Several())
		}
	case event.Rolled, event.Supported:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.rolled(ev)
		}
	case event.Idle:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.hindrances[ev.Hindrance]++
		}
	case event.Built, event.Placed:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.made(ev.Side)[ev.Unit]++
			r.acted(ev.Side)
		}
	case event.BasePlaced, event.Sent, event.Raised, event.Depleted:
		return func(ev *event.Event) {
			r.heard(kind, ev)
			r.acted(ev.Side)
		}
	case event.Skipped, event.Skirmished, event.Decided, event.Killed, event.Stayed, event.Retreated,
		event.OrderBegan, event.Paid:
		return func(ev *event.Event) { r.heard(kind, ev) }
	}
	return func(ev *event.Event) {
		r.heard(kind, ev)
		r.hearSeldom(ev)
	}
}

// heard counts an event's kind, and the rules that it cites.
func (r *runner) heard(kind event.Kind, ev *event.Event) {
	r.kinds[kind]++
	r.rules[ev.Rule]++
	if also := &ev.Also; also[0] != event.NoRule {
		r.rules[also[0]]++
		r.rules[also[1]]++ // NoRule's count is never read
		if also[2]|also[3] != event.NoRule {
			r.rules[also[2]]++
			r.rules[also[3]]++
		}
	}
}

// hearSeldom counts what the other kinds tell.
func (r *runner) hearSeldom(ev *event.Event) {
	o := &r.now
	switch ev.Kind {
	case event.TurnTaken:
		r.nextCard()
	case event.CardsDrawn:
		o.Steps += ev.Options.Len()
	case event.EventDrawn:
		o.Steps++
	case event.CardsPlayed:
		if ev.Extra { // the deck's top card
			o.Steps += ev.Options.Len()
		}
	case event.Morphed, event.Fused:
		r.built[ev.Into]++
		r.acted(ev.Side)
	case event.Engaged:
		o.Battles++
		if o.FirstAttack == 0 && r.table.Battle.Attacker == combat.Invader {
			o.FirstAttack = r.table.Round
		}
	case event.Launched:
		r.launch(ev.Side, ev.Mission)
	case event.Operated:
		r.results[ev.Result]++
		if ev.Result == event.Broken {
			r.beat(ev.Side, ev.Mission)
		}
	case event.Reported:
		r.journal[ev.Report]++
	case event.Regrouped:
		r.lasted[r.table.Round-1]++
	case event.Scored:
		r.scored()
	}
}

func (r *runner) drew(card int16) {
	r.deck[card]++
	if r.now.Cards == 0 {
		r.firstCard = card
	}
	r.nextCard()
}

func (r *runner) nextCard() {
	r.ordering = false
	if r.campaign.launched != 0 {
		r.expose()
	}
	if r.now.Cards == 1 && r.dimensions != nil {
		r.noteOpening()
	}
	if r.fired != nil && r.now.Cards > 0 {
		r.noteModifiers()
	}
	r.now.Cards++
	r.now.Steps++
}

func (r *runner) acted(side board.Side) {
	if r.ordering && side.Invades() {
		r.ordering = false
		r.now.Idle--
	}
}

func (r *runner) made(side board.Side) []int64 {
	if side == board.Player {
		return r.bought
	}
	return r.built
}

func (r *runner) rolled(ev *event.Event) {
	t := r.table
	r.now.Steps++
	switch {
	case ev.Kind == event.Supported:
		r.behind[ev.Unit][int(ev.Total)-t.Combat.Dice.Min()]++
	case ev.Unit != board.NoUnit:
		r.front[ev.Unit][int(ev.Total)-t.Combat.Dice.Min()]++
	case ev.Rule == event.R1:
		f := t.Seats[ev.Side].Faction
		r.research[f][int(ev.Total)-t.Research[f].Dice.Min()]++
	}
}

func (r *runner) scored() {
	t := r.table
	round := t.Round - 1
	r.points[round] += int64(t.Score)
	r.carried[round] += int64(t.Score)
	r.regroups = t.Round
	for a := range t.Garrisons(board.Player).All() {
		r.army[round] += int64(t.Worth(t.Garrison(a).Units()))
	}
	for side := range t.Sides.All() {
		r.strength[round] += int64(fielded(r.game, side))
	}
	if r.reached == 0 && t.Score >= t.Target {
		r.reached = t.Round
	}
	left := cmp.Or(t.LastRound, t.Round+t.MaxEvents()-int(t.Own.Events.Drawn)) - t.Round
	if r.hopeless == 0 && t.Score+t.Points(t.Live())*left < t.Target {
		r.hopeless = t.Round
	}
}

// fielded is the price of an invader's figures that are out of the box and not gone for good.
func fielded(g *game.Game, side board.Side) (price int) {
	t := g.Table()
	f := t.Faction(side)
	price = f.BoxWorth*t.InvaderColours - f.Worth(&g.Seats[side].Supply)
	if g.HQ != nil {
		price -= f.Worth(&g.HQ.Corps[side].Gone)
	}
	return price
}
