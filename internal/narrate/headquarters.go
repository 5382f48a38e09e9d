package narrate

import (
	"cmp"
	"fmt"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules/combat"
	"invader/rules/event"
)

var missionTitles = [...]string{
	event.Scout: "scouts", event.Search: "air search", event.Hunt: "hunters", event.Blockade: "picket",
	event.Battery: "battery",
	event.Convoy:  "convoy", event.Garrison: "garrison", event.Mines: "mines", event.Shell: "shell",
	event.Airlift: "airlift",
	event.Reload:  "convoy of shells", event.Hire: "worker",
}

// Mission is what a mission is called, as in "hunters".
func (Voice) Mission(m event.Mission) string { return missionTitles[m] }

// missionAt is "hunters for Mars 1", or "a picket between Mars and Venus".
func (v Voice) missionAt(m event.Mission, at, target board.Place) string {
	text := v.Mission(m)
	if m != event.Scout && m != event.Hunt && m != event.Mines {
		text = names.A(text)
	}
	switch {
	case m.Op() == event.Blockade:
		return text + " between " + v.Place(at) + " and " + v.Place(target)
	case target != board.Nowhere:
		return text + " for " + v.shortPlace(target)
	case at != board.Nowhere:
		return text + " at " + v.Place(at)
	}
	return text
}

func (n *Narrator) launched(ev *event.Event) {
	if ev.Mission == event.Hire {
		why := n.reasons
		n.reasons = nil
		n.aside(ev, "%s hires a worker, and has %d.", n.Side(ev.Side), n.HQ.Corps[ev.Side].Workers).Why = why
		return
	}
	from, to := n.Place(ev.From), n.Place(ev.To)
	m, o := ev.Mission, &n.HQ.Corps[ev.Side].Ops[ev.Mission.Op()]
	it := n.Whose(ev.Side) + " " + n.Mission(o.Mission)
	units, advice := n.Group(&ev.Units), n.Advice(o)
	switch {
	case m == event.Shell:
		n.tell(ev, Step, "Put a marker in %s: %s shells it %s. %s", to, it, n.when(o), advice)
	case m == event.Hunt:
		move := "Move " + it
		if units != "" {
			move = "Put " + units + ", " + it + ","
		}
		n.tell(ev, Step, "%s beside %s, facing %s. They strike %s. %s",
			move, n.pathList(n.HQ.Approaches(n.Under(ev.From))), to, n.when(o), advice)
	case m.Op() == event.Blockade:
		n.tell(ev, Step, "Put %s on the {route} between %s and %s, as %s. %s",
			cmp.Or(units, "a marker"), from, to, it, advice)
	case ev.To != board.Nowhere:
		n.tell(ev, Step, "Put %s beside %s, as %s for %s. It arrives %s. %s", units, from, it, to, n.when(o), advice)
	default:
		n.tell(ev, Step, "Put %s beside %s, as %s. %s", cmp.Or(units, "a marker"), from, it, advice)
	}
}

// recalls is the reasons for which an operation leaves the table.
var recalls = [...]string{event.Returned: "recalled", event.Broken: "broken", event.Spent: "spent for good"}

func (n *Narrator) operated(ev *event.Event) {
	from, to := n.Place(ev.From), n.Place(ev.To)
	m := ev.Mission
	it := n.Whose(ev.Side) + " " + n.Mission(m)
	units := n.Group(&ev.Units)
	switch ev.Result {
	case event.MovedOn:
		n.tell(ev, Step, "Move %s on, to beside %s.", it, from)
	case event.Returned, event.Broken, event.Spent:
		if units == "" && m != event.Mines && m != event.Reload {
			n.tell(ev, Note, "Nothing is left of %s.", it)
		} else {
			n.tell(ev, Step, "Take %s at %s off the table: %s.", it, from, recalls[ev.Result])
		}
	case event.FoundNobody:
		if m == event.Hunt {
			n.tell(ev, Note, "%s cannot find you in %s, and stand by.", it, to)
		} else {
			n.tell(ev, Step, "Take the marker out of %s: %s hits nothing.", to, it)
		}
	case event.StoodBy:
		n.tell(ev, Step, "Stand %s beside %s.", it, from)
	case event.DugIn:
		n.tell(ev, Note, "%s at %s has dug in.", it, from)
	case event.Hit:
		n.tell(ev, Step, "%s fires: take the marker and %s out of %s."+n.doubt(ev.To),
			it, n.casualty(ev, ev.To, n.HQ.Terms.Hits), to)
	case event.Swept:
		n.tell(ev, Step, "Take %s out of %s, to clear the mines."+n.doubt(ev.From),
			n.casualty(ev, ev.From, 1), from)
	case event.Delivered:
		if m == event.Reload {
			n.tell(ev, Step, "Take %s off the table: the battery is reloaded.", it)
		} else {
			n.tell(ev, Step, "Move %s from %s into %s.", units, it, to)
		}
	case event.Stands:
		n.tell(ev, Note, "You have not stopped %s.", it)
	case event.Captured:
		n.tell(ev, Step, "Lay one of your spare figures by %s {base} in %s, as a captive.%s "+
			"%[4]s sees every {planet} until you take that {area}.",
			n.Whose(ev.Side), to, n.pointsMoved(ev), n.Side(ev.Side))
	case event.Freed:
		n.tell(ev, Step, "The captive in %s is free: put the figure back with your spares.%s", to, n.pointsMoved(ev))
	case event.Plundered:
		if _, depot := ev.From.Area(); depot {
			it = n.Whose(ev.Side) + " depot in " + from
		}
		n.tell(ev, Step, "You plunder %s.%s", it, n.pointsMoved(ev))
	}
}

// pointsMoved is the sentence for the points that an event gave or took, with a space before it; "" for none.
func (n *Narrator) pointsMoved(ev *event.Event) string {
	verb, points := "Gain", int(ev.Points)
	if points == 0 {
		return ""
	}
	if points < 0 {
		verb, points = "Lose", -points
	}
	return fmt.Sprintf(" %s %s: you have %s.", verb, n.Words.Count(points, "point"), n.score())
}

// casualty is the units that a shell or a mine has taken, named only if the list there was sure.
func (n *Narrator) casualty(ev *event.Event, at board.Place, hits int) string {
	if a, _ := at.Area(); ev.Units.Len() == 0 || !n.Army.Sure.Has(a) {
		return n.cheapest(hits)
	}
	return n.Yours(&ev.Units)
}

// doubt asks the player to put an area right after a casualty, where the program cannot know who is left.
func (n *Narrator) doubt(at board.Place) string {
	a, _ := at.Area()
	switch {
	case n.Unlisted(a) || n.Stale(a):
		return " If you have none left there, mark the {area} as left."
	case !n.Army.Sure.Has(a):
		return " If you have more there, mark the {area} as yours again."
	}
	return ""
}

func (n *Narrator) clashed(ev *event.Event) {
	if b := &n.Battle; b.Attacker == combat.Player {
		n.tell(ev, Heading, "You intercept %s %s, from %s. It has %s.",
			n.Whose(ev.Side), n.Mission(b.Op), n.Place(ev.To), n.Group(&ev.Units))
	} else {
		n.tell(ev, Heading, "Battle! %s hunters strike %s with %s.",
			n.Whose(ev.Side), n.Place(ev.To), n.Group(&ev.Units))
	}
}

// journalLines is each report as the journal has it, after its subject.
var journalLines = [...]string{
	event.Sighted:       "sees you in %s.",
	event.Fought:        "knows from the battle that you are in %s.",
	event.Spotted:       "has a report of you in %s.",
	event.MissedCheckIn: "gets no check-in from %s, and opens an investigation.",
	event.FoundRemains:  "finds remains in %s, with no sign of the cause.",
	event.LostTrack:     "no longer believes that you are in %s.",
	event.LostUnits:     "confirms a loss at %s.",
}

// corpsFact is Fact for a headquarters' facts.
func (v Voice) corpsFact(fact notation.Settable) (string, board.Place) {
	switch f := fact.(type) {
	case *notation.OperationFact:
		if f.Mission == event.NoMission {
			return v.Say("%s has no %s on the table.", v.Side(f.Side), v.Mission(f.Op)), board.Nowhere
		}
		return v.Say("%s has %s%s.",
			v.Side(f.Side), v.missionAt(f.Mission, f.At.Place(), f.Target), v.manned(&f.Units)), f.At.Place()
	case *notation.CaptiveFact:
		if f.At == board.Nowhere {
			return v.Side(f.Side) + " holds no captive.", f.At
		}
		return v.Side(f.Side) + " holds a captive in " + v.Place(f.At) + ".", f.At
	case *notation.TallyFact:
		if f.Tally == notation.Gone {
			u := &v.Units[v.Faction(f.Side).Units[f.Of]]
			return "the box lid holds " + names.Count(f.N, u.Title, u.Plural) + ".", board.Nowhere
		}
	}
	return "", board.Nowhere
}

// manned is ": 2 Scouts", or "" for an operation with no units.
func (v Voice) manned(units *board.Force) string {
	if units.Len() == 0 {
		return ""
	}
	return ": " + v.Group(units)
}
