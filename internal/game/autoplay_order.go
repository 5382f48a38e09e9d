package game

import (
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/rules/event"
)

// post lists the player's units in an area; with none it empties the area.
func (p *autopilotScratch) post(a board.Area, units *board.Force) {
	p.area = AreaFact{a, board.Player, *units}
	if units.Len() == 0 {
		p.area.Side = board.Nobody
	}
	p.state(&p.area)
}

// tell reports something that the simulated player did. No rule of the book covers it.
func (p *autopilotScratch) tell(ev event.Event) {
	ev.Side = board.Player
	p.g.engine.Emit(ev)
}

func (p *autopilotScratch) build(o *player.Order) {
	g := p.g
	g.Autopilot.Funds = o.Funds
	var entered board.Areas
	for _, r := range o.Recruits {
		p.draft(&entered, r.To).Push(r.Unit)
	}
	p.postAll(entered)
	for _, r := range o.Recruits {
		p.tell(event.Event{Kind: event.Built, Unit: r.Unit, Into: r.Unit, N: -1, To: r.To.Place()})
	}
	for b := range o.Raise.All() {
		g.Seats[board.Player].Levels[b]++
		p.tell(event.Event{Kind: event.Raised, N: int32(b)})
	}
	if a, ok := o.Base.Area(); ok {
		p.base = BaseFact{a, board.Player}
		p.state(&p.base)
		p.tell(event.Event{Kind: event.BasePlaced, To: o.Base})
	}
	if o.Shield {
		p.shield.On = !g.Shield
		p.state(&p.shield)
	}
}

// draft is an area's units as the order is leaving them. It adds the area to those drafted.
func (p *autopilotScratch) draft(drafted *board.Areas, a board.Area) *board.Force {
	if !drafted.Has(a) {
		drafted.Add(a)
		p.forces[a] = *p.g.Garrison(a)
	}
	return &p.forces[a]
}

func (p *autopilotScratch) postAll(drafted board.Areas) {
	for a := range drafted.All() {
		p.post(a, &p.forces[a])
	}
}

// move lifts all the figures before it puts any down, so that the box is never short.
func (p *autopilotScratch) move(o *player.Order) {
	var left, entered board.Areas
	for _, m := range o.Marches {
		p.draft(&left, m.From).Remove(m.Unit)
	}
	p.postAll(left)
	p.attack.Units = board.Force{}
	for _, m := range o.Marches {
		if m.To.Place() == o.Assault {
			p.attack.Units.Push(m.Unit)
		} else {
			p.draft(&entered, m.To).Push(m.Unit)
		}
	}
	p.postAll(entered)
	p.tellMarches(o.Marches)
	if a, ok := o.Assault.Area(); ok {
		p.attack.Area = a
		p.do(&p.attack)
		p.fight()
	}
}

// tellMarches reports each run of marches between the same two areas.
func (p *autopilotScratch) tellMarches(marches []player.March) {
	var units board.Force
	for i, m := range marches {
		units.Rank(m.Unit)
		if next := i + 1; next == len(marches) || marches[next].From != m.From || marches[next].To != m.To {
			p.tell(event.Event{Kind: event.Sent, Units: units, From: m.From.Place(), To: m.To.Place()})
			units = board.Force{}
		}
	}
}

// muster lists the player's units wherever they are unlisted: a leader's force
// at the start of a game, and later a guess.
func (p *autopilotScratch) muster() {
	g, t := p.g, p.g.Table()
	unlisted := player.Unlisted(t)
	if g.Played == 0 && g.Autopilot.Round == 0 && !g.Battle.Open && unlisted == g.Garrisons(board.Player) && unlisted.Len() == 1 {
		p.deploy(unlisted.First())
	}
	p.guess(player.UsualWorth(t))
}

// deploy puts a leader's force in the home, and what does not fit in its planet's empty areas.
func (p *autopilotScratch) deploy(home board.Area) {
	t := p.g.Table()
	force := player.Leader(t, &p.g.Luck.Player)
	for _, areas := range [...]board.Areas{board.Only(home), t.Around(home) & t.Empty()} {
		for a := range areas.All() {
			if units := player.Quarter(t, a, &force); units.Len() > 0 {
				p.list(a, &units)
			}
		}
	}
}

// guess lists units of about a given price in the open battle and each unlisted area.
func (p *autopilotScratch) guess(worth int) {
	t := p.g.Table()
	if b := &t.Battle; b.Open && b.Players().Len() == 0 && !t.Undefended() {
		most := t.Limit(b.Area)
		if !b.AtHome() {
			most += t.Overrun
		}
		if units := player.Guess(t, b.Area, most, worth); units.Len() > 0 {
			p.do(&Muster{units})
		} else {
			p.do(&Outcome{})
		}
	}
	for a := range player.Unlisted(t).All() {
		units := player.Guess(t, a, t.Limit(a), worth)
		p.list(a, &units)
	}
}

func (p *autopilotScratch) list(a board.Area, units *board.Force) {
	p.post(a, units)
	for _, u := range units.Units() {
		p.tell(event.Event{Kind: event.Built, Unit: u, Into: u, N: -1, To: a.Place()})
	}
}

// GuessUnits lists units of about a given price wherever the player's are unlisted.
func (g *Game) GuessUnits(worth int) error {
	p := &g.pilot
	p.g, p.err = g, nil
	p.guess(worth)
	return p.err
}
