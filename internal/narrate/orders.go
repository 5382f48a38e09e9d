package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

func (n *Narrator) picked(ev *event.Event) {
	if n.step != nil && n.step.Act == lang.Pick && !builtIn(n.step) {
		return // Watch is about to hear more of it
	}
	q := event.Question{Topic: ev.Topic, Side: ev.Side, Options: ev.Options}
	var others []string
	for option := range ev.Options.All() {
		if place := q.Place(int(option)); place != ev.To {
			others = append(others, n.Place(place))
		}
	}
	text := n.Place(ev.To) + " was the only candidate."
	if others != nil {
		how := "pick"
		if n.Seats[ev.Side].Commanded {
			how = "choice"
		}
		text = fmt.Sprintf("The %s fell on %s. It could have been %s.", how, n.Place(ev.To), names.Or(others))
	}
	n.tell(ev, Detail, "%s", text).Candidates = n.AnswerIDs(q)
}

// hindrancesAt words the hindrances that name only their place.
var hindrancesAt = [...]string{
	event.NoBaseSite:       "Nothing happens on %s: it has no {base} there, and holds no {area} that can take one.",
	event.Besieged:         "Nothing is made on %s: its {base} there is besieged.",
	event.EmptyLine:        "Nothing comes from %s: the {line} is empty.",
	event.NoMarchers:       "Nothing moves on %s: it has no {unit} to spare.",
	event.NoTarget:         "Nothing moves from %s: no {area} is left for its {units} to enter.",
	event.Waiting:          "The {line} on %s waits.",
	event.NothingToDeplete: "Nothing is {depleted} on %s: it holds no {area} there that still yields.",
}

// idle keeps what an invader did not do for "why", as it needs no hand.
func (n *Narrator) idle(ev *event.Event) {
	if ev.Units.Len() > 0 { // of the player's (P1)
		n.tell(ev, Note, "Your {planet} has no room for %s of your starting force.", n.Group(&ev.Units))
		return
	}
	n.tell(ev, Detail, "%s", cmp.Or(n.writtenHindrance(ev), n.hindrance(ev)))
	n.tuck()
}

func (v Voice) hindrance(ev *event.Event) string {
	place := v.Place(ev.From)
	switch ev.Hindrance {
	case event.AllResearched:
		return v.Say("Every {building} is at its top level, so none is raised.")
	case event.NoFigure:
		return v.Say("It cannot make %s: the box has run out.", v.Unit(ev.Unit))
	case event.LinesFull:
		return v.Say("It cannot make %s: its {lines} are full, and no {path} is free.", v.Unit(ev.Unit))
	case event.NoRoom:
		return v.Say("It cannot make %s on %s: its {areas} have no room.", v.Unit(ev.Unit), place)
	case event.AllyThere:
		return v.Say("Nothing moves from %s: the pick fell on its ally in %s.", place, v.Place(ev.To))
	}
	return v.Say(hindrancesAt[ev.Hindrance], place)
}

func (n *Narrator) built(ev *event.Event) {
	if ev.Side.Invades() && ev.Kind == event.Built {
		n.because(n.origin(ev))
	}
	all := n.gather(ev)
	path, lined := ev.To.Path()
	put := "Put"
	if ev.Rule == event.D1 {
		put = "For its handicap, put"
	}
	if lined {
		n.tell(all, Step, put+" %s at the back of %s.", n.Force(all.Units.Units()), n.Path(path))
	} else {
		n.tell(all, Step, put+" %s in %s.", n.Group(&all.Units), n.Place(ev.To))
	}
}

// origin says which building made a unit.
func (n *Narrator) origin(ev *event.Event) string {
	if ev.Extra {
		return n.Say("Each production adds %s.", n.Unit(ev.Unit))
	}
	building := n.Faction(ev.Side).Buildings[ev.Building].Title
	maker := "The unbuilt " + building
	if level := n.Seats[ev.Side].Levels[ev.Building]; level > 0 {
		maker = fmt.Sprintf("The %s, at level %d,", building, level)
	}
	if ev.Into != ev.Unit {
		return n.Say("%s makes %s, as the box has no %s.", maker, n.Unit(ev.Unit), n.title(ev.Into))
	}
	return n.Say("%s makes %s.", maker, n.Unit(ev.Unit))
}

func (n *Narrator) morphed(ev *event.Event) {
	e := n.tell(ev, Step, "On %s, the first %s {morphs}: swap it for %s.",
		n.Place(ev.To), n.title(ev.Unit), n.Unit(ev.Into))
	e.Units = n.UnitIDs([]board.Unit{ev.Unit, ev.Into})
}

func (n *Narrator) fused(ev *event.Event) {
	comes := ev.Units.At(0)
	e := n.tell(ev, Step, "On %s, the first %s {fuses} with a new %s: swap it for %s.",
		n.Place(ev.To), n.title(ev.Unit), n.title(comes), n.Unit(ev.Into))
	e.Units = n.UnitIDs([]board.Unit{ev.Unit, comes, ev.Into})
}

func (n *Narrator) sent(ev *event.Event) {
	units := n.Group(&ev.Units)
	if path, lined := ev.From.Path(); lined && n.Line(path).Len() > 0 {
		units = n.Force(ev.Units.Units()) // the order tells those that go from those that stay
	}
	if _, queues := ev.To.Path(); queues {
		n.tell(ev, Step, "Move %s from %s to the back of the {line} on %s.",
			n.Force(ev.Units.Units()), n.Place(ev.From), n.Place(ev.To))
		return
	}
	n.tell(ev, Step, "Move %s from %s to %s.", units, n.Place(ev.From), n.Place(ev.To))
}

func (n *Narrator) rolled(ev *event.Event) {
	if ev.Unit != board.NoUnit {
		n.rolledInBattle(ev)
		return
	}
	faction := n.Seats[ev.Side].Faction
	table := &n.Research[faction]
	row := table.Row(int(ev.Total))
	n.roll = int(ev.Total)
	n.tell(ev, Detail, "It rolled %d on %s: %s. That row is %s.",
		ev.Total, table.Dice, n.ResearchRow(faction, row), n.maker(row.Source)).Roll = n.roll
	if len(row.Rule.Do) == 0 {
		n.tuck()
	}
}

func (n *Narrator) raised(ev *event.Event) {
	building := &n.Faction(ev.Side).Buildings[ev.Building]
	level := n.Seats[ev.Side].Levels[ev.Building]
	var unlocked []string
	for _, u := range building.Levels[level-1].Units {
		unlocked = append(unlocked, n.Units[u].Plural)
	}
	if slices.Contains(ev.Also[:], event.R2) {
		n.because(n.Say("The row's {building} is at its top level, so the next one is raised."))
	}
	whose := n.Whose(ev.Side)
	if ev.Side.Invades() && n.order.open && n.told[n.order.heading].Side == ev.Side {
		whose = "its"
	}
	n.tell(ev, Step, "Raise %s %s to level %d, for %s.",
		whose, building.Title, level, names.And(unlocked)).Roll = n.roll
	n.roll = 0
}

func (n *Narrator) depleted(ev *event.Event) {
	a, _ := ev.To.Area()
	switch {
	case n.Partly.Has(a):
		n.tell(ev, Step, "Mark %s as partly {depleted}. It still yields.", n.Area(a))
		return
	case n.ResourceCards && n.Cards.Has(a):
		n.tell(ev, Step, "Mark %s as {depleted}, and give up its resource card.", n.Area(a))
	default:
		n.tell(ev, Step, "Mark %s as {depleted}.", n.Area(a))
	}
	before := *n.Position
	before.Depleted.Remove(a)
	if !(rules.Table{Book: n.Book, Position: &before}).OutOfReach() && n.Points(n.Live()) > 0 {
		n.lostCause()
	}
}
