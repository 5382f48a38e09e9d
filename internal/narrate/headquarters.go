package narrate

import (
	"cmp"
	"fmt"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/headquarters"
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

// nextActs is what each operation does when it is due.
var nextActs = [...]string{
	event.Scout: "moves on", event.Search: "ends", event.Hunt: "strikes", event.Blockade: "ends",
	event.Battery: "dug in", event.Convoy: "arrives", event.Garrison: "arrives",
}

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

// Operation says where an operation stands, and what it will do.
func (v Voice) Operation(side board.Side, o *headquarters.Operation) string {
	text := names.Capital(v.missionAt(o.Mission, o.At.Place(), o.Target)) + v.manned(&o.Units)
	switch {
	case o.Due > 0:
		return fmt.Sprintf("%s; %s in %s.",
			text, nextActs[o.Mission.Op()], names.Count(max(1, o.Due-v.Played), "card", "cards"))
	case o.Mission == event.Battery:
		return fmt.Sprintf("%s; %s left.", text, names.Count(v.HQ.Corps[side].Shells, "shell", "shells"))
	}
	return text + "; standing by."
}

// Counter is what the player can do about an operation.
func (v Voice) Counter(m event.Mission) string {
	switch m.Op() {
	case event.Hunt:
		return "Intercept them, or move away before they strike."
	case event.Blockade:
		if m == event.Mines {
			return v.Say("To pass, you must give up {a unit}.")
		}
		return "To pass, you must intercept and beat it."
	case event.Battery:
		return "Intercept it, or keep moving."
	case event.Convoy, event.Garrison:
		return v.Say("Intercept it, or take the {area} first.")
	case event.Scout:
		return v.Say("Intercept them, or keep off that {planet}.")
	}
	return v.Say("Intercept it, or keep off that {planet}.")
}

func (n *Narrator) launched(ev *event.Event) {
	from, to := n.Place(ev.From), n.Place(ev.To)
	m := ev.Mission
	mission, counter := n.Mission(m), n.Counter(m)
	whose := n.Whose(ev.Side)
	units := n.Group(&ev.Units)
	switch {
	case m == event.Hire:
		why := n.reasons
		n.reasons = nil
		n.aside(ev, "%s hires a worker, and has %d.", n.Side(ev.Side), n.HQ.Corps[ev.Side].Workers).Why = why
	case m == event.Shell:
		n.tell(ev, Note, "%s battery shells %s.", whose, to)
	case m == event.Hunt:
		move := "Move " + whose + " hunters"
		if units != "" {
			move = "Put " + units + ", " + whose + " hunters,"
		}
		n.tell(ev, Step, "%s beside %s, facing %s. They strike on the next card. %s",
			move, n.pathList(n.HQ.Approaches(n.Under(ev.From))), to, counter)
	case m.Op() == event.Blockade:
		if m == event.Mines {
			units = "a marker"
		}
		n.tell(ev, Step, "Put %s on the {route} between %s and %s, as %s %s. %s", units,
			from, to, whose, mission, counter)
	case ev.To != board.Nowhere:
		n.tell(ev, Step, "Put %s beside %s, as %s %s for %s. %s",
			units, from, whose, mission, to, counter)
	default:
		n.tell(ev, Step, "Put %s beside %s, as %s %s. %s",
			cmp.Or(units, "a marker"), from, whose, mission, counter)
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
		template := "%s hits nothing in %s."
		if m == event.Hunt {
			template = "%s cannot find you in %s, and stand by."
		}
		n.tell(ev, Note, template, it, to)
	case event.StoodBy:
		n.tell(ev, Step, "Stand %s beside %s.", it, from)
	case event.DugIn:
		n.tell(ev, Note, "%s at %s has dug in.", it, from)
	case event.Hit:
		n.tell(ev, Step, "Take %s out of %s."+n.doubt(ev.To), n.casualty(ev, ev.To), to)
	case event.Swept:
		n.tell(ev, Step, "Take %s out of %s, to clear the mines."+n.doubt(ev.From), n.casualty(ev, ev.From),
			from)
	case event.Delivered:
		if m == event.Reload {
			n.tell(ev, Step, "Take %s off the table: the battery is reloaded.", it)
		} else {
			n.tell(ev, Step, "Move %s from %s into %s.", units, it, to)
		}
	case event.Stands:
		n.tell(ev, Note, "%s stays where it is.", it)
	case event.Captured:
		n.tell(ev, Step, "Lay one of your spare figures by %s {base} in %s, as a captive. Take the {base} to free it.",
			n.Whose(ev.Side), to)
	case event.Freed:
		n.tell(ev, Step, "The captive in %s is free: stand it with your {units}, if there is room.", to)
	}
}

// casualty is the unit that a shell or a mine has taken, named only if the list there was sure.
func (n *Narrator) casualty(ev *event.Event, at board.Place) string {
	if a, _ := at.Area(); ev.Units.Len() == 0 || !n.Army.Sure.Has(a) {
		return n.Say("your cheapest {unit}")
	}
	return n.Yours(&ev.Units)
}

// doubt asks the player to put an area right after a casualty, where the program cannot know who is left.
func (n *Narrator) doubt(at board.Place) string {
	a, _ := at.Area()
	switch {
	case n.Unlisted(a) || n.Stale(a):
		return " If that was your last there, mark the {area} as left."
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
