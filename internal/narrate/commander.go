package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/rules/event"
)

var turnsOfCourse = map[commander.Shift]string{
	commander.FellBack: " pulls back, and", commander.StartedOver: " changes its plan, and",
}

// planned keeps a plan for the inspector, and tells of a step that has just begun, if the preset has words for it.
func (n *Narrator) planned(ev *event.Event) {
	inspection := Inspect(n.game, ev.Side)
	n.aside(ev, "%s plans. %s", n.Side(ev.Side), inspection.Course).Inspection = inspection
	course := &staff.ChiefOf(n.game, ev.Side).Mind.Course
	if course.Shift == commander.Steady || course.Depth == 0 {
		return
	}
	if says := n.stepSays(staff.Commander(n.game, ev.Side), course.Legs[course.Depth-1]); says != "" {
		told := *ev
		told.Kind = event.Reasoned
		n.tell(&told, Note, "%s%s %s.", n.Side(ev.Side), turnsOfCourse[course.Shift], says)
	}
}

// stepSays is a preset's own words for the step that a leg is at, or "".
func (v Voice) stepSays(p *commander.Preset, leg commander.Leg) string {
	_, step := p.StepOf(leg)
	return commander.Fill(v.Words, step.Says, commander.WhereBlank, v.planet(leg.Planet))
}

func (n *Narrator) reasoned(ev *event.Event) {
	if ev.Proposal == event.NotInPlan {
		n.because(n.Say("%s has no plan for this, and leaves it to chance.", n.Side(ev.Side)))
		return
	}
	e := &staff.ChiefOf(n.game, ev.Side).Mind.Plan.Entries()[ev.Proposal]
	reason := n.Reason(staff.Commander(n.game, ev.Side), ev.Side, e)
	text := fmt.Sprintf("%s %s: %s.", n.Side(ev.Side), n.Deed(ev.Side, &e.Choice), reason)
	told := *ev
	told.From, told.To = e.Squad, e.To
	switch {
	case e.Act == commander.Wait:
		n.order.waits = ", but holds back: " + reason + "."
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
	commander.ToDenyWin:     "you are {count} from winning",
	commander.ToStopScoring: "you score {count} a round there",
	commander.ToForestall:   "it expects you there, and wants to be first",
	commander.ByAir:         "only {fliers} can reach those {points}",
	commander.ToWearDown:    "it cannot win there yet, and hopes to wear you down",
	commander.MustAttack:    "you are too near its {base} to be left alone",
	commander.PoorOdds:      "the odds are too poor",
	commander.Stung:         "its last attack failed, and it wants better odds",
	commander.Mustering:     "it wants {count} more first",
	commander.AgainstFliers: "it has seen {count} of yours",
	commander.ToDenyPoints:  "there are {points} to keep from you",
	commander.ForResources:  "there are resources to keep from you",
	commander.AtYourBase:    "your {base} is there",
	commander.AtYourUnits:   "your {units} are there",
	commander.WithAlly:      "its ally is pressing you there too",
	commander.ForRoom:       "it wants room to grow",
	commander.ToGuard:       "it wants to keep what it holds",
	commander.NoGoodTarget:  "it has no target worth taking",
	commander.NextInWave:    "that is next on its list",
	commander.Strongest:     "that is the strongest on offer",
	commander.Thrift:        "all is quiet there, and the better figures are needed elsewhere",
	commander.ByDoctrine:    "that suits its way of fighting",
	commander.Unexplored:    "there are {planets} that it cannot see",
	commander.Unsure:        "it is no longer sure that you are there",
	commander.Contact:       "it believes it has found you",
	commander.Heading:       "you seem to be going that way",
	commander.ForIncome:     "it has {a area} that nobody works",
	commander.LowGarrison:   "that {base} is thinly guarded",
	commander.LowShells:     "its battery is down to one shell",
	commander.WorthKeeping:  "that {area} is worth keeping",
}

// Reason is why a commander proposed something, in its own words if it has any.
func (v Voice) Reason(p *commander.Preset, side board.Side, e *commander.Entry) string {
	// Two choices of one card, and one choice on two cards, are told differently.
	turn := v.Played + int(e.To) + int(e.Squad)
	say := func(key, usual string) string {
		count := v.Words.Count(int(e.Figure), e.Motive.Counts())
		return commander.Fill(v.Words, cmp.Or(p.Phrase(key, turn), usual), commander.CountBlank, count)
	}
	parts := []string{say(e.Motive.Names()[e.Motive], motives[e.Motive])}
	switch {
	case e.Motive == commander.Mustering && e.Act != commander.Wait:
		parts[0] = "its squad lacks one"
	case e.Motive == commander.ForMissingUnit:
		parts[0] = "its plan needs " + v.Units[v.Faction(side).Units[e.Figure]].Plural
	}
	if e.Hold != commander.NotHeld {
		hold := say(e.Hold.Phrase(), "it is "+e.Hold.Names()[e.Hold])
		if e.Hold == commander.StronglyHeld {
			parts[0] += ", though " + hold
		} else {
			parts = append(parts, hold)
		}
	}
	if e.Promoted {
		parts = append(parts, say(commander.LookedAhead, "this works out best a few cards on"))
	}
	return clauses(parts)
}

// clauses joins reasons, with semicolons where commas would run them together.
func clauses(parts []string) string {
	compound := func(part string) bool { return strings.Contains(part, ",") || strings.Contains(part, " and ") }
	if len(parts) == 2 && !slices.ContainsFunc(parts, compound) {
		return parts[0] + ", and " + parts[1]
	}
	return strings.Join(parts, "; ")
}
