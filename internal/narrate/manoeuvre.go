package narrate

import (
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
)

func (n *Narrator) activated(ev *event.Event) {
	if from, _ := ev.From.Path(); n.LineRoom(ev.Side, from) <= 0 && ev.Rule == event.B4 {
		n.because(n.Say("The {line} on %s is full.", n.Place(ev.From)))
	}
	n.tell(ev, Step, "Move %s active marker to %s.", n.Whose(ev.Side), n.Place(ev.To))
}

// swapped names what moves each way, so that nothing is left to work out.
func (n *Narrator) swapped(ev *event.Event) {
	for _, way := range [][2]board.Place{{ev.From, ev.To}, {ev.To, ev.From}} {
		path, _ := way[1].Path()
		side := n.Owner(path)
		if side == board.Nobody {
			continue
		}
		var pieces []string
		if n.Line(path).Len() > 0 {
			pieces = append(pieces, n.Say("whole {line}"))
		}
		if n.Seats[side].Active == path {
			pieces = append(pieces, "active marker")
		}
		told := *ev
		told.Side, told.From, told.To, told.Units = side, way[0], way[1], *n.Line(path)
		n.tell(&told, Step, "Move %s %s from %s to %s.",
			n.Whose(side), names.And(pieces), n.Place(way[0]), n.Place(way[1]))
	}
}

func (n *Narrator) removed(ev *event.Event) {
	if ev.Units.Len() > 0 {
		n.tell(ev, Step, "Take %s from %s, back to the box.", n.theirs(ev), n.Place(ev.From))
		return
	}
	which := "cheapest"
	if ev.Extra {
		which = "dearest"
	}
	n.tell(ev, Step, "Take %s of yours from %s, the %s first, back to the box. If none is left, mark it as empty.",
		n.Words.Count(int(ev.Total), "unit"), n.Place(ev.From), which)
}

func (n *Narrator) awarded(ev *event.Event) {
	verb, points := "Gain", int(ev.Points)
	if points < 0 {
		verb, points = "Lose", -points
	}
	n.tell(ev, Step, "%s %s. You have %d.", verb, n.Words.Count(points, "point"), n.Score)
}
