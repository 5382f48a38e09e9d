package narrate

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
)

// News is the entries for a player with no board: steps are things that have happened, and chores are details.
func News(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	for i := range entries {
		switch e := &entries[i]; {
		case e.Role != Step:
		case e.Chore:
			e.Role = Detail
		case e.News != "":
			e.Role, e.Text = Note, e.News
		default:
			e.Role = Note
		}
	}
	return entries
}

// asNews gives a step its own words for a player with no board, to whom it is no chore.
func (n *Narrator) asNews(e *Entry, template string, args ...any) {
	if n.Tracked() {
		e.News, e.Chore = names.Capital(n.Say(template, args...)), false
	}
}

// isChore tells whether a step changes nothing that a player with no board would miss.
func (n *Narrator) isChore(ev *event.Event) bool {
	switch ev.Kind {
	case event.Started:
		return ev.Side != board.Player
	case event.Paid:
		return n.Worked()
	}
	return slices.Contains([]event.Kind{event.Activated, event.WorkersBack, event.Paired}, ev.Kind)
}

// news is a step as something that has happened, given its words as an instruction; "" where those will do.
func (n *Narrator) news(ev *event.Event, step string) string {
	// does has the event's side do something. Its verb must take a plain "s".
	does := func(verb, rest string, args ...any) string {
		if ev.Side != board.Player {
			verb += "s"
		}
		return n.Side(ev.Side) + " " + verb + " " + n.Say(rest, args...)
	}
	units, from, to := n.Group(&ev.Units), n.shortPlace(ev.From), n.shortPlace(ev.To)
	switch ev.Kind {
	case event.Started, event.BasePlaced:
		if ev.Side != board.Nobody {
			return does("set", "up {a base} in %s.", to)
		}
	case event.LinedUp:
		return does("line", "up %s on %s.", units, to)
	case event.Built, event.Placed:
		return does("add", "%s to %s.", units, to)
	case event.Sent:
		return does("move", "%s from %s to %s.", units, from, to)
	case event.Swapped:
		return does("shift", "its {line} from %s to %s.", from, to)
	case event.Retreated:
		return does("pull", "%s back to %s.", units, to)
	case event.Killed:
		return does("lose", "%s.", units)
	case event.Destroyed:
		return does("lose", "%s, with no room to retreat.", units)
	case event.Removed:
		return does("lose", "%s in %s.", units, from)
	case event.BaseRemoved, event.Razed:
		return does("lose", "the {base} in %s.", from)
	case event.Morphed, event.Fused:
		return n.Say("On %s, %s becomes %s.", to, n.Unit(ev.Unit), n.Unit(ev.Into))
	case event.Raised:
		_, rest, _ := strings.Cut(step, " to level ")
		return does("raise", "the %s to level %s", n.Faction(ev.Side).Buildings[ev.Building].Title, rest)
	case event.Depleted, event.Overworked:
		if a, _ := ev.To.Area(); n.Partly.Has(a) {
			return n.Say("%s is partly {depleted}.", to)
		}
		return n.Say("%s is {depleted}.", to)
	case event.Renewed:
		return n.Say("%s yields again.", to)
	case event.Launched:
		if _, rest, _ := strings.Cut(step, ": "); ev.Mission == event.Shell {
			return strings.Replace(rest, " it ", " "+to+" ", 1)
		}
		_, rest, _ := strings.Cut(step, " ")
		return does("send", "%s", rest)
	case event.Operated:
		return n.operationNews(ev)
	case event.Hired:
		return does("gain", "%s.", workers(ev.Total))
	case event.WorkersDied:
		return does("lose", "%s in %s.", workers(ev.Total), from)
	case event.TransportBuilt:
		return does("gain", "a transport between %s and %s.", from, to)
	case event.TransportLost:
		return does("lose", "the transport between %s and %s, with no {base} at either end.", from, to)
	case event.UsedUp:
		return does("use", "up %s in %s.", units, to)
	case event.Studied:
		return does("gain", "%s.", n.Kit().Technologies[ev.Item].Title)
	case event.EventDrawn:
		return "You draw an event card, to be read at the " + n.Say("{regroup}.")
	case event.BaseMoved:
		return does("move", "your {base} from %s to %s.", from, to)
	case event.Paid, event.Collected, event.Fitted, event.CardsDrawn, event.Discarded,
		event.EventPlayed, event.CardsLost, event.CardsGained, event.Scored, event.Awarded:
		return "You " + strings.ToLower(step[:1]) + step[1:] // each opens with a verb of ours
	}
	return ""
}

func (n *Narrator) operationNews(ev *event.Event) string {
	it, from, to := n.Whose(ev.Side)+" "+n.Mission(ev.Mission), n.Place(ev.From), n.Place(ev.To)
	switch ev.Result {
	case event.MovedOn, event.StoodBy:
		return "Now beside " + from + ": " + it + "."
	case event.Hit:
		return "You lose " + n.Group(&ev.Units) + " in " + to + ", to " + it + "."
	case event.Swept:
		return "You lose " + n.Group(&ev.Units) + " in " + from + ", to clear the mines."
	case event.Delivered:
		if ev.Mission == event.Reload {
			return n.Whose(ev.Side) + " battery is reloaded."
		}
		return "Arrived in " + to + ": " + it + "."
	case event.Captured:
		return n.Say("%s holds a captive in %s. It sees every {planet} until you take that {area}.",
			n.Side(ev.Side), to) + n.pointsMoved(ev)
	case event.Freed:
		return "The captive in " + to + " is free." + n.pointsMoved(ev)
	case event.Returned, event.Broken, event.Spent:
		return "Gone from " + from + ": " + it + ", " + recalls[ev.Result] + "."
	case event.FoundNobody:
		return it + " hits nothing in " + to + "."
	}
	return ""
}
