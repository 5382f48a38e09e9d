package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// nextActs is what each operation does when it is due.
var nextActs = [...]string{
	event.Scout: "leaves", event.Search: "ends", event.Hunt: "strikes", event.Blockade: "ends",
	event.Battery: "dug in", event.Convoy: "arrives", event.Garrison: "arrives",
}

// when is the card on which an operation acts: "on card 4" of this round, or "in 6 cards".
func (v Voice) when(o *headquarters.Operation) string {
	cards := max(1, o.Due-v.Played)
	if v.Dealt+cards <= v.OrdersPerRound {
		return fmt.Sprint("on card ", v.Dealt+cards)
	}
	return "in " + names.Count(cards, "card", "cards")
}

// Operation says where an operation stands, and what it will do.
func (v Voice) Operation(side board.Side, o *headquarters.Operation) string {
	target := o.Target
	if o.Mission == event.Battery {
		target = board.Nowhere // it matters more where it stands
	}
	text := names.Capital(v.missionAt(o.Mission, o.At.Place(), target)) + v.manned(&o.Units)
	switch {
	case o.Doing() == event.Shell:
		return fmt.Sprintf("%s; shells %s %s.", text, v.shortPlace(o.Target), v.when(o))
	case o.Due > 0:
		return fmt.Sprintf("%s; %s %s.", text, nextActs[o.Mission.Op()], v.when(o))
	case o.Mission == event.Battery:
		return fmt.Sprintf("%s; %s left.", text, names.Count(v.HQ.Corps[side].Shells, "shell", "shells"))
	}
	return text + "; standing by."
}

// AtStake is what an operation will do to the player if it is left alone; "" if that needs no saying.
func (v Voice) AtStake(o *headquarters.Operation) string {
	terms := v.HQ.Terms
	switch o.Doing() {
	case event.Scout:
		return "While they watch, it cannot be ambushed there, and learns where to strike."
	case event.Convoy, event.Airlift, event.Reload:
		if terms.Plunder > 0 {
			return "Beating it gains you " + v.Words.Count(terms.Plunder, "point") + "."
		}
	case event.Shell:
		return "It takes " + v.cheapest(terms.Hits) + " there."
	case event.Hunt:
		if terms.Captives && terms.Ransom > 0 && !o.Waits() {
			return "If they win, a captive may cost you " + v.Words.Count(terms.Ransom, "point") + "."
		}
	}
	return ""
}

// cheapest is "your cheapest unit", or "your 2 cheapest units".
func (v Voice) cheapest(n int) string {
	if n == 1 {
		return v.Say("your cheapest {unit}")
	}
	return v.Say("your %d cheapest {units}", n)
}

// Counter is what the player can do about an operation.
func (v Voice) Counter(o *headquarters.Operation) string {
	switch o.Doing() {
	case event.Hunt:
		if o.Waits() {
			return "Intercept them before they are sent on."
		}
		return "Reinforce, leave or intercept."
	case event.Mines:
		return v.Say("To pass, you must give up {a unit}.")
	case event.Blockade:
		return "To pass, you must intercept and beat it."
	case event.Battery:
		return "Intercept it before it aims."
	case event.Shell:
		return "Leave, or intercept it."
	case event.Convoy, event.Airlift, event.Garrison:
		return v.Say("Intercept it, or take the {area}.")
	case event.Reload:
		return "Intercept it."
	case event.Scout:
		return "Intercept them early, or keep away."
	}
	return "Intercept it, or keep away."
}

// Advice is an operation's stakes and its counter.
func (v Voice) Advice(o *headquarters.Operation) string {
	return strings.TrimSpace(v.AtStake(o) + " " + v.Counter(o))
}

// Threat is an operation that is about to act, in few words.
type Threat struct {
	Side         board.Side
	What, Answer string // "hunters strike Mars 1 on card 4.", and what to do about it
}

var gravest = [...]event.Mission{
	event.Hunt, event.Battery, event.Blockade, event.Convoy, event.Garrison, event.Scout, event.Search,
}

// Threats lists the operations that are about to act or that bar a route, the gravest first.
func (v Voice) Threats() (threats []Threat) {
	if v.HQ == nil || v.Over() {
		return nil
	}
	for _, op := range gravest {
		for side := range v.Sides.All() {
			if o := &v.HQ.Corps[side].Ops[op]; o.Out() && o.Due > 0 && o.Doing() != event.Battery {
				threats = append(threats, Threat{side, v.threat(o), v.Counter(o)})
			}
		}
	}
	return threats
}

// Warnings reads out each threat with its answer, and where the player is hidden.
func (v Voice) Warnings() (lines []string) {
	for _, t := range v.Threats() {
		lines = append(lines, v.Whose(t.Side)+" "+t.What+" "+t.Answer)
	}
	if unseen := v.Unseen(); unseen != "" {
		lines = append(lines, unseen)
	}
	return lines
}

// Unseen says which of the player's planets each invader cannot see; "" if all see them all.
func (v Voice) Unseen() string {
	if v.HQ == nil || v.Over() {
		return ""
	}
	var blind []string
	for side := range v.Sides.All() {
		if unseen := v.PlanetsOf(v.Presence(board.Player)) &^ v.HQ.Watched(side); unseen != 0 {
			titles := names.Each(unseen.All(), func(p board.Planet) string { return v.Tile(p).Title })
			blind = append(blind, v.Side(side)+" cannot see "+names.Or(titles)+".")
		}
	}
	return strings.Join(blind, " ")
}

func (v Voice) threat(o *headquarters.Operation) string {
	at, target := v.Place(o.At.Place()), v.shortPlace(cmp.Or(o.Target, o.At.Place()))
	switch mission := v.Mission(o.Mission); {
	case o.Doing() == event.Shell:
		return fmt.Sprintf("battery at %s shells %s %s.", at, target, v.when(o))
	case o.Mission == event.Hunt:
		return fmt.Sprintf("hunters strike %s %s.", target, v.when(o))
	case o.Mission.Op() == event.Blockade:
		return fmt.Sprintf("%s will bar the way from %s to %s.", mission, at, target)
	case o.Mission.Op() >= event.Convoy:
		return fmt.Sprintf("%s reaches %s %s.", mission, target, v.when(o))
	default:
		return fmt.Sprintf("%s can see %s.", mission, at)
	}
}
