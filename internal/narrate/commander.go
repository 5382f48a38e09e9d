package narrate

import (
	"fmt"
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
)

func (n *Narrator) reasoned(ev *event.Event) {
	if ev.Proposal == event.NotInPlan {
		n.because(n.Say("%s has no plan for this, and leaves it to chance.", n.Side(ev.Side)))
		return
	}
	e := &staff.ChiefOf(n.game, ev.Side).Mind.Plan.Entries()[ev.Proposal]
	text := fmt.Sprintf("%s %s: %s.", n.Side(ev.Side), n.Deed(ev.Side, &e.Choice), n.Reason(ev.Side, e))
	told := *ev
	told.From, told.To = e.Squad, e.To
	switch {
	case e.Act == commander.Wait:
		n.order.waits = ", but holds back: " + n.Reason(ev.Side, e) + "."
		n.tell(&told, Detail, "%s", text)
	case e.Act == commander.Make, e.Act == commander.Post, e.Act == commander.Launch &&
		event.Mission(e.N) == event.Hire:
		// These come several to an order, and each would part a production's units.
		if !slices.Contains(n.reasons, text) {
			n.because(text)
		}
	case e.Act == commander.Strike && !n.order.reasoned:
		n.order.reasoned = true
		n.tell(&told, Note, "%s", text)
		n.because(text)
	default:
		n.tell(&told, Detail, "%s", text)
	}
}

// Deed is what a choice does, as in "goes for Mars 1".
func (v Voice) Deed(side board.Side, c *commander.Choice) string {
	f := v.Faction(side)
	switch c.Act {
	case commander.Raise:
		return "chooses its " + f.Buildings[c.N].Title
	case commander.Make:
		return "wants " + v.Unit(f.Units[c.N])
	case commander.Wait:
		return v.Say("holds back its {line} on %s", v.Place(c.Squad))
	case commander.Launch:
		return "orders " + v.missionAt(event.Mission(c.N), c.Squad, c.To)
	}
	return v.Say(deedsAtPlaces[c.Act], v.shortPlace(c.To))
}

var deedsAtPlaces = [...]string{
	commander.Strike: "goes for %s", commander.Open: "turns to %s", commander.Settle: "settles in %s",
	commander.Post: "spreads to %s", commander.Deplete: "{depletes} %s", commander.Favour: "chooses %s",
}

func (v Voice) shortPlace(place board.Place) string {
	if a, ok := place.Area(); ok {
		return v.ShortArea(a)
	}
	return v.Place(place)
}

var motives = map[commander.Motive]string{
	commander.ToDenyPoints: "there are {points} to keep from you",
	commander.ForResources: "there are resources to keep from you",
	commander.AtYourBase:   "your {base} is there",
	commander.AtYourUnits:  "your {units} are there",
	commander.WithAlly:     "its ally is pressing you there too",
	commander.ForRoom:      "it wants room to grow",
	commander.ToGuard:      "it wants to keep what it holds",
	commander.NoGoodTarget: "it has no target worth taking",
	commander.NextInWave:   "that is next in its wave",
	commander.Strongest:    "that is the strongest on offer",
	commander.Thrift:       "all is quiet there, and the better figures are needed elsewhere",
	commander.ByDoctrine:   "that suits its way of fighting",
	commander.Unexplored:   "there are {planets} that it cannot see",
	commander.Unsure:       "it is no longer sure that you are there",
	commander.Contact:      "it believes it has found you",
	commander.Heading:      "you seem to be going that way",
	commander.ForIncome:    "it has {a area} that nobody works",
	commander.LowGarrison:  "that {base} is thinly guarded",
	commander.LowShells:    "its battery is down to one shell",
	commander.WorthKeeping: "that {area} is worth keeping",
}

// Reason is why a commander proposed something, in the player's words.
func (v Voice) Reason(side board.Side, e *commander.Entry) string {
	n := int(e.Figure)
	parts := []string{v.Say(motives[e.Motive])}
	switch e.Motive {
	case commander.ToDenyWin:
		parts[0] = "you are " + v.Words.Count(n, "point") + " from winning"
	case commander.Mustering:
		parts[0] = "its squad lacks one"
		if e.Act == commander.Wait {
			parts[0] = "it wants " + v.Words.Count(n, "unit") + " more first"
		}
	case commander.AgainstFliers:
		parts[0] = "it has seen " + v.Words.Count(n, "flier") + " of yours"
	case commander.ForMissingUnit:
		parts[0] = "its plan needs " + v.Units[v.Faction(side).Units[n]].Plural
	}
	if e.Hold == commander.StronglyHeld {
		parts[0] += ", though it is strongly held"
	} else if e.Hold != commander.NotHeld {
		parts = append(parts, "it is "+e.Hold.Names()[e.Hold])
	}
	if e.Promoted {
		parts = append(parts, "this works out best a few cards on")
	}
	if len(parts) == 2 {
		return parts[0] + ", and " + parts[1]
	}
	return names.And(parts)
}
