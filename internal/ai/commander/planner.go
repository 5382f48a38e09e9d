package commander

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/ai/belief"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// Planner makes plans. It holds only working memory, so one serves every side of a game.
type Planner struct {
	// Hasty skips look-ahead.
	Hasty bool

	council council
	future  *future
}

// council is one sitting of the planner: what the concerns read, and the list that they add to.
type council struct {
	rules.Table                            // as believed
	hq          *headquarters.Headquarters // nil without that overlay
	picture     *belief.Picture
	preset      *Preset
	mind        *Mind
	luck        *dice.Stream

	side    board.Side
	faction *factions.Faction
	seat    *rules.Seat
	tasks   board.Set[board.Task] // the orders that the plan must serve
	survey  survey
	weights plan.Weights
	mode    Mode
	aim     Aim
	worth   [board.MaxAreas]int32
	list    plan.List[Choice]
}

// sit brings the strategy and the priorities up to date.
func (c *council) sit(p *Preset, m *Mind, picture *belief.Picture, luck *dice.Stream) {
	c.Table, c.picture, c.preset, c.mind, c.luck = picture.Table(), picture, p, m, luck
	c.side, c.hq = picture.Side(), picture.HQ()
	c.faction, c.seat = c.Faction(c.side), &c.Seats[c.side]
	c.look(&c.survey, c.side)
	c.steer()
	p.Priorities.move(c)
	for axis, level := range m.Levels {
		c.weights[axis] = percent(max(plan.One/5, 2*level.Value()), c.mode.weight(plan.Axis(axis)))
	}
}

// Weights is how a commander in the player's seat weighs the simulated player's proposals.
func (pl *Planner) Weights(p *Preset, m *Mind, picture *belief.Picture, luck *dice.Stream) plan.Weights {
	pl.council.sit(p, m, picture, luck)
	return pl.council.weights
}

// Plan makes the plan for an order, and tells whether it did: with a longer think time the last one may stand.
func (pl *Planner) Plan(p *Preset, m *Mind, picture *belief.Picture, task board.Task, luck *dice.Stream) bool {
	if m.Age > 0 && int(m.Age) < p.ThinkTime {
		m.Age++
		return false
	}
	m.Age = 1
	c := &pl.council
	c.sit(p, m, picture, luck)
	if c.tasks = board.Only(task); p.ThinkTime > 1 || !c.Turn.Open {
		c.tasks = board.FirstN[board.Task](len(board.TaskNames))
	}
	c.appraise()
	c.list.Reset()
	for _, concern := range p.concerns {
		concern.propose(c)
	}
	c.rank()
	if p.LookAhead.Playouts > 0 && !pl.Hasty && c.Turn.Open {
		if pl.future == nil {
			pl.future = newFuture(c)
		}
		pl.future.improve(c)
	}
	if !c.Turn.Open {
		m.Age = 0 // a plan from before set-up is over is no plan for the first card
	}
	return true
}

func (c *council) funds(side board.Side) int {
	if c.hq == nil {
		return 0
	}
	return c.hq.Corps[side].Funds
}

// rank walks down the list, and keeps the outcome as the plan.
func (c *council) rank() {
	budget := plan.Budget{int16(c.funds(c.side))}
	c.mind.Plan = Plan{}
	for p := c.list.Next(&budget); p != nil; p = c.list.Next(&budget) {
		c.mind.Plan.Add(Entry{Choice: p.What, Score: p.Score, Verdict: p.Verdict})
	}
	for _, p := range c.list.Items() {
		if p.Verdict != plan.Taken {
			c.mind.Plan.Add(Entry{Choice: p.What, Score: p.Score, Verdict: p.Verdict})
		}
	}
}

// propose adds a choice to the list, weighed by the priorities and the mode.
func (c *council) propose(choice Choice, score int32) {
	c.list.Add(plan.Proposal[Choice]{What: choice, Score: c.weigh(choice.Axis, score), Claims: c.claims(choice)})
}

func (c *council) weigh(axis plan.Axis, score int32) int32 {
	if score <= 0 {
		return 0
	}
	return max(1, c.weights.Weigh(axis, score))
}

// The words of a plan.Claims.
const (
	roomClaims   = iota // areas
	squadClaims         // paths, then planets, then the things there is one of
	planetClaims        // a base site and a depletion for each planet, then the operations
)

const (
	raiseClaim = board.MaxPaths + board.MaxPlanets + iota
	markerClaim
	flierClaim
)

// claims is what a choice uses up: the same units, or the same room.
func (c *council) claims(choice Choice) (claims plan.Claims) {
	area, _ := choice.To.Area()
	switch choice.Act {
	case Raise:
		claims[squadClaims] = 1 << raiseClaim
	case Open:
		claims[squadClaims] = 1 << markerClaim
	case Strike, Wait:
		if path, ok := choice.Squad.Path(); ok {
			claims[squadClaims] = 1 << path
		} else {
			claims[squadClaims] = 1 << (board.MaxPaths + c.Under(choice.Squad))
		}
		if choice.Act == Strike && (choice.Hold <= Undefended || !c.preset.Squad.GangUp) {
			claims[roomClaims] = 1 << area
		}
	case Settle:
		claims[planetClaims] = 1 << c.PlanetOf(area)
	case Deplete:
		claims[planetClaims] = 1 << (board.MaxPlanets + c.PlanetOf(area))
	case Launch:
		mission := event.Mission(choice.N)
		claims[planetClaims] = 1 << (2*board.MaxPlanets + mission.Op())
		if mission == event.Search || mission == event.Airlift {
			claims[squadClaims] = 1 << flierClaim
		}
	}
	return claims
}

// offer is what an operation says of itself, if the commander would commit its figures.
// Confirmed losses shrink the part of the pool that it will risk.
func (c *council) offer(m event.Mission) (headquarters.Offer, bool) {
	offer, ok := c.hq.Offer(c.side, m)
	if ok && offer.Units.Len() > 0 {
		ok = c.hq.Away(c.side)+offer.Units.Len() <= c.preset.Commits(c.hq.Terms, c.picture.Losses())
	}
	return offer, ok
}

// Commits is how many figures a commander will have away on operations, after so much in losses.
func (p *Preset) Commits(hq *headquarters.Terms, losses int) int {
	const lossesPerFigure = 400 // at a caution of 100, each 4 of price lost holds one figure back
	return max(1, hq.Pool-losses*p.Personality.Caution/lossesPerFigure)
}

// order proposes a mission at its offer's price. One that is long on its way is worth less.
func (c *council) order(m event.Mission, offer *headquarters.Offer, choice Choice, score int32) {
	choice.Act, choice.N, choice.Uses = Launch, uint8(m), 1
	score = score * 10 / int32(10+offer.Arrival)
	c.list.Add(plan.Proposal[Choice]{What: choice, Score: c.weigh(choice.Axis, score), Claims: c.claims(choice), Cost: board.Cost{int16(offer.Cost)}})
}
