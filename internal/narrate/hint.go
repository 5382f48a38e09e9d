package narrate

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/ai/search"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/headquarters"
)

// gains words what a hint does better than its rivals.
var gains = [search.Traits]string{
	search.PointsLacking: "scores more {points}",
	search.PointsInSight: "holds more {areas} with {points}",
	search.PointsHeld:    "holds more {areas} with {points}",
	search.PointsOpen:    "keeps {areas} with {points} from the {invaders}",
	search.PointsInvaded: "keeps {areas} with {points} from the {invaders}",
	search.TimeLeft:      "leaves you more time",
	search.FirstTroops:   "leaves you a stronger army",
	search.Troops:        "leaves you a stronger army",
	search.Fliers:        "gives you more {fliers}",
	search.Ground:        "holds more {areas}",
	search.Sky:           "holds {a area} that only {fliers} can enter",
	search.FirstBase:     "keeps you {a base}",
	search.SecondBase:    "gives you a second {base}",
	search.Income:        "gives you more to spend",
	search.Levels:        "unlocks better {units}",
	search.Shield:        "gains you {shield}",
	search.Modules:       "gives you larger or gold orders",
	search.Technologies:  "improves your cards",
	search.Refuge:        "keeps more of your army away from the {invaders}' {bases}",
	search.FoesNear:      "leaves fewer enemies on your {planets}",
	search.FoesFar:       "leaves fewer enemies on other {planets}",
	search.FoesInLine:    "leaves fewer enemies in {line}",
	search.FoeBasesNear:  "leaves fewer enemy {bases} on your {planets}",
	search.FoeBasesFar:   "leaves fewer enemy {bases} elsewhere",
	search.FoeLevels:     "slows the {invaders}' {research}",
}

// Hint says what the expert would do, why, and with what chance.
func (v Voice) Hint(h search.Hint) []string {
	lines := []string{names.Capital(v.Proposed(h.Move)) + "."}
	var reasons []string
	for _, trait := range h.Gains {
		reason := gains[trait]
		if trait == search.TimeLeft && !trait.IsGood(v.Table) {
			reason = "brings the end nearer"
		}
		reasons = append(reasons, v.Say(reason))
	}
	tried := fmt.Sprintf("Of %d ways that I tried, it ", h.Tried)
	switch {
	case h.Tried == 1:
		lines = append(lines, "I see nothing else worth trying.")
	case reasons == nil:
		lines = append(lines, tried+"stood best in the turns that followed.")
	default:
		lines = append(lines, tried+"does best: a few turns on, it "+names.And(slices.Compact(reasons))+".")
	}
	if h.Futures > 0 {
		const chance = "With steady play after it, you win %d of %d simulated games."
		lines = append(lines, fmt.Sprintf(chance, h.Wins, h.Futures))
	}
	return lines
}

// Proposed words a plan, an order or an action that has yet to be made.
func (v Voice) Proposed(move rules.Move) string {
	switch m := move.(type) {
	case *rules.WholePlan:
		return "plan to " + names.And(names.Each(slices.Values(m.Tokens), v.Token))
	case *rules.WholeOrder:
		return v.Token(m.Token) + ": " + v.parts(m.Parts)
	case *headquarters.Intercept:
		return v.Say("intercept %s %s from %s", v.Whose(m.Side), m.Op, v.ShortArea(m.From))
	case rules.Act:
		text, _ := v.machine().Describe(m.Move)
		return text
	case rules.Pass:
		if planet, stated := m.Planet.Planet(); stated && v.Own.Plan.Fixed {
			return "drop the order on " + v.planet(planet)
		}
		return "pass"
	}
	return "end your turn"
}

// parts words an order's parts, with the units that go the same way together.
func (v Voice) parts(parts []rules.Part) string {
	var ways []string
	units, hired := map[string]*board.Force{}, 0
	gather := func(way string, u board.Unit) {
		if units[way] == nil {
			ways, units[way] = append(ways, way), &board.Force{}
		}
		units[way].Push(u)
	}
	var others []string
	for _, part := range parts {
		switch p := part.(type) {
		case *rules.Recruit:
			gather(" for "+v.ShortArea(p.To), p.Unit)
		case *rules.March:
			gather(" from "+v.ShortArea(p.From)+" to "+v.ShortArea(p.To), p.Unit)
		case rules.Hire:
			hired++
		default:
			others = append(others, v.part(part))
		}
	}
	var texts []string
	for _, way := range ways {
		texts = append(texts, v.Group(units[way])+way)
	}
	if hired > 0 {
		texts = append(texts, workers(hired))
	}
	texts = append(texts, others...)
	if texts == nil {
		return "do nothing, and keep what you have"
	}
	return strings.Join(texts, "; ")
}

func (v Voice) part(part rules.Part) string {
	switch p := part.(type) {
	case rules.Launch:
		return "a transport to " + v.planet(p.To)
	case rules.Raise:
		return "a level of your " + v.Faction(board.Player).Buildings[p.Building].Title
	case rules.Fit:
		return names.A(v.Kit().Modules[p.Module].Title) + " module"
	case rules.Found:
		return v.Say("{a base} in %s", v.ShortArea(p.Area))
	case *rules.MoveBase:
		return v.Say("your {base} to %s", v.ShortArea(p.To))
	case rules.Study:
		return v.Kit().Technologies[p.Technology].Title
	case rules.DrawCards:
		return "draw cards"
	case *rules.Overwork:
		return "force " + v.ShortArea(p.Area) + " if need be"
	}
	return v.Say("switch {shield}")
}
