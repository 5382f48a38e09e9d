package commander

import (
	"invader/internal/ai/belief"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// Favour answers a pick that the plan did not foresee, by what the commander values now.
// It gives the entry that says why. A pick of anything but places is left to chance.
func (pl *Planner) Favour(p *Preset, m *Mind, picture *belief.Picture, q event.Question) (Entry, int, bool) {
	pl.sit(p, m, picture)
	pl.aim, pl.mode = p.Heading(&m.Course)
	pl.appraise()
	return pl.favourite(q)
}

// favourite is the candidate that is worth most, times its weight; of equals, the first.
func (pl *Planner) favourite(q event.Question) (best Entry, answer int, found bool) {
	top, nth := int64(-1), 0
	for option := range q.Options.All() {
		place := placeOf(q, option)
		if place == board.Nowhere {
			return Entry{}, 0, false
		}
		choice, score := pl.weighUp(q.Topic, place)
		rank := int64(score)
		if q.Weights != nil {
			rank *= int64((*q.Weights)[nth])
		}
		if rank > top {
			best, answer, top = Entry{Choice: choice, Score: score, Verdict: plan.Taken, Done: true}, int(option), rank
		}
		nth++
	}
	return best, answer, true
}

// placeOf is the place that a candidate of a pick is, or for a figure stands in; or Nowhere.
func placeOf(q event.Question, option uint8) board.Place {
	switch {
	case q.Topic < event.WhichStop:
		return q.Place(int(option))
	case q.Topic != event.WhichMember:
	case q.Figures != nil:
		return (*q.Figures)[option].Place
	case q.Of == lang.Area:
		return board.Area(option).Place()
	case q.Of == lang.Planet:
		return board.Planet(option).Place()
	case q.Of == lang.Path:
		return board.Path(option).Place()
	}
	return board.Nowhere
}

// weighUp is what a place is worth, and why. A planet or a path is worth what is left to take there.
func (pl *Planner) weighUp(topic event.Topic, place board.Place) (Choice, int32) {
	a, isArea := place.Area()
	if !isArea {
		choice, score := Choice{Act: Favour, Axis: plan.Domestic, Motive: ToGuard}, int32(1)
		prizes := pl.Worlds[pl.Under(place)].Areas &^ pl.Invaded()
		if prizes != 0 {
			choice = pl.choiceOf(Favour, pl.richest(prizes))
		}
		for prize := range prizes.All() {
			score += pl.worth[prize]
		}
		choice.To = place
		return choice, score
	}
	choice, score := pl.choiceOf(Favour, a), pl.worth[a]
	switch {
	case topic != event.WhichTarget:
	case pl.Allied(pl.side).Has(a):
		score = 0 // it would be ignored (O4)
	case pl.Holder(a) == pl.side:
		choice.Axis, choice.Motive, score = plan.Domestic, ToGuard, max(1, score/4)
	}
	return choice, score
}

// Note keeps an entry that has been acted on, in place of the last if the plan is full, and gives its place.
func (p *Plan) Note(e Entry) int {
	p.n = min(p.n, MaxPlan-1)
	p.Add(e)
	return int(p.n) - 1
}
