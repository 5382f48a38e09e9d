package commander

import (
	"invader/dice"
	"invader/factions"
	"invader/internal/ai/belief"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// Planner makes plans. It holds only working memory, so one serves every side of a game:
// what the concerns read, and the list that they add their proposals to.
type Planner struct {
	// Hasty skips look-ahead.
	Hasty     bool
	foresight *foresight

	rules.Table                            // as believed
	hq          *headquarters.Headquarters // nil without that overlay
	picture     *belief.Picture
	preset      *Preset
	mind        *Mind
	luck        *dice.Stream
	duels       *estimate.Duels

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

// sit has the planner think for one commander.
func (pl *Planner) sit(p *Preset, m *Mind, picture *belief.Picture) {
	pl.Table, pl.picture, pl.preset, pl.mind = picture.Table(), picture, p, m
	pl.side, pl.hq = picture.Side(), picture.HQ()
	pl.faction, pl.seat = pl.Faction(pl.side), &pl.Seats[pl.side]
	if pl.duels == nil {
		pl.duels = estimate.NewDuels(&pl.Combat)
	}
}

// takeStock brings the strategy and the priorities up to date.
func (pl *Planner) takeStock(p *Preset, m *Mind, picture *belief.Picture, luck *dice.Stream) {
	pl.sit(p, m, picture)
	pl.luck = luck
	pl.look(&pl.survey, pl.side)
	pl.steer()
	p.Priorities.move(pl)
	for axis, level := range m.Levels {
		pl.weights[axis] = percent(max(plan.One/5, 2*level.Value()), pl.mode.weight(plan.Axis(axis)))
	}
}

// Weights is how a commander in the player's seat weighs the simulated player's proposals.
func (pl *Planner) Weights(p *Preset, m *Mind, picture *belief.Picture, luck *dice.Stream) plan.Weights {
	pl.takeStock(p, m, picture, luck)
	return pl.weights
}

// Plan makes the plan for an order, and tells whether it did: with a longer think time the last one may stand.
func (pl *Planner) Plan(p *Preset, m *Mind, picture *belief.Picture, task board.Task, luck *dice.Stream) bool {
	if m.Age > 0 && int(m.Age) < p.ThinkTime {
		m.Age++
		return false
	}
	m.Age = 1
	pl.takeStock(p, m, picture, luck)
	pl.tasks = board.Only(task)
	if p.ThinkTime > 1 || !pl.Turn.Open() {
		pl.tasks = board.FirstN[board.Task](len(board.TaskNames))
	}
	pl.appraise()
	pl.list.Reset()
	for _, concern := range p.concerns {
		concern.propose(pl)
	}
	if pl.hq != nil {
		for _, concern := range p.hqConcerns {
			concern.propose(pl)
		}
	}
	pl.rank()
	if pl.looksAhead() {
		pl.improve()
	}
	if !pl.Turn.Open() {
		m.Age = 0 // a plan from before set-up is over is no plan for the first card
	}
	return true
}

func (pl *Planner) funds(side board.Side) int {
	if pl.hq == nil {
		return 0
	}
	return pl.hq.Corps[side].Funds
}

// rank walks down the list, and keeps the outcome as the plan.
func (pl *Planner) rank() {
	budget := plan.Budget{int16(pl.funds(pl.side))}
	pl.mind.Plan = Plan{}
	for p := pl.list.Next(&budget); p != nil; p = pl.list.Next(&budget) {
		pl.mind.Plan.Add(Entry{Choice: p.What, Score: p.Score, Verdict: p.Verdict})
	}
	for _, p := range pl.list.Items() {
		if p.Verdict != plan.Taken {
			pl.mind.Plan.Add(Entry{Choice: p.What, Score: p.Score, Verdict: p.Verdict})
		}
	}
}

// propose adds a choice to the list, weighed by the priorities and the mode.
func (pl *Planner) propose(choice Choice, score int32) { pl.proposeAt(board.Cost{}, choice, score) }

func (pl *Planner) proposeAt(cost board.Cost, choice Choice, score int32) {
	pl.list.Add(plan.Proposal[Choice]{
		What: choice, Score: pl.weigh(choice.Axis, score), Claims: pl.claims(choice), Cost: cost,
	})
}

func (pl *Planner) weigh(axis plan.Axis, score int32) int32 {
	if score <= 0 {
		return 0
	}
	return max(1, pl.weights.Weigh(axis, score))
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
func (pl *Planner) claims(choice Choice) (claims plan.Claims) {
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
			claims[squadClaims] = 1 << (board.MaxPaths + pl.Under(choice.Squad))
		}
		if choice.Act == Strike {
			claims[roomClaims] = 1 << area
		}
	case Settle:
		claims[planetClaims] = 1 << pl.PlanetOf(area)
	case Deplete:
		claims[planetClaims] = 1 << (board.MaxPlanets + pl.PlanetOf(area))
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
func (pl *Planner) offer(m event.Mission) (headquarters.Offer, bool) {
	offer, ok := pl.hq.Offer(pl.side, m)
	if ok && offer.Units.Len() > 0 {
		ok = pl.hq.Away(pl.side)+offer.Units.Len() <= pl.preset.Commits(pl.hq.Terms, pl.picture.Losses())
	}
	return offer, ok
}

// Commits is how many figures a commander will have away on operations, after so much in losses.
func (p *Preset) Commits(hq *headquarters.Terms, losses int) int {
	const lossesPerFigure = 400 // at a caution of 100, each 4 of price lost holds one figure back
	return max(1, hq.Pool-losses*p.Personality.Caution/lossesPerFigure)
}

// launch proposes a mission at its offer's price, if there is an offer. One that is long on its way is worth less.
func (pl *Planner) launch(m event.Mission, choice Choice, score int32) {
	if offer, ok := pl.offer(m); ok {
		choice.Act, choice.N, choice.Uses = Launch, uint8(m), 1
		pl.proposeAt(board.Cost{int16(offer.Cost)}, choice, score*10/int32(10+offer.Arrival))
	}
}
