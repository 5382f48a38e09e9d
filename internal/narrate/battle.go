package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/combat"
	"invader/rules/event"
)

func (n *Narrator) engaged(ev *event.Event) {
	own := n.Faction(board.Player)
	attacking := n.Battle.Attacker == combat.Player
	switch {
	case n.Battle.Op != event.NoMission:
		n.clashed(ev)
	case attacking:
		n.tell(ev, Heading, "You {attack} %s. %s defends with %s.", n.Place(ev.To), n.Side(ev.Side), n.Group(&ev.Units))
	default:
		n.tell(ev, Note, "Battle for %s, against %s!", n.shortPlace(ev.To), n.Group(&ev.Units))
	}
	if attacking {
		n.remindReported(event.P11, event.NoRule, own.Attacking)
	} else if !n.Undefended() {
		n.remindReported(event.P11, event.NoRule, own.Defending)
	}
	if attacking || !n.Undefended() {
		n.modified()
	}
}

// marched speaks up only if the attack has emptied an area, since the rest is bookkeeping.
func (n *Narrator) marched(ev *event.Event) {
	if from, _ := ev.From.Area(); n.Occupant(from) == board.Nobody {
		n.tell(ev, Note, "By your list, the {attack} emptied %s. If not, mark it as yours.", n.ShortArea(from))
	} else {
		n.aside(ev, "%s came from %s.", n.Yours(&ev.Units), n.Place(ev.From))
	}
}

// Post is "a Tank with a Scout behind".
func (v Voice) Post(s *combat.Skirmish, c combat.Camp) string {
	f := &v.Battle.Fight
	text := v.Unit(f.Front(s, c))
	if behind := f.Teams[c].Force(s[c].Behind); behind.Len() > 0 {
		text += " with " + v.Group(&behind) + " behind"
	}
	return text
}

func (n *Narrator) paired(ev *event.Event) {
	f := &n.Battle.Fight
	for i := range int(f.Count) {
		s := &f.Skirmishes[i]
		_, mine, _ := strings.Cut(n.Post(s, combat.Player), " ") // without its article
		n.tell(ev, Step, "Skirmish %d: set %s against your %s.", i+1, n.Post(s, combat.Invader), mine)
	}
}

// CombatRow words a row of a combat or support table. It needs only the book.
func (v Voice) CombatRow(row *combat.Row, support bool) string {
	var parts []string
	add := func(n int16, template string) {
		if n != 0 {
			parts = append(parts, v.Say(template, n))
		}
	}
	if support {
		add(row.Attack, "+%d attack")
		add(row.Health, "+%d health")
	} else {
		parts = append(parts, fmt.Sprintf("%d/%d", row.Attack, row.Health))
	}
	add(row.VsGround, "+%d against ground")
	add(row.VsFlying, "+%d against {fliers}")
	parts = append(parts, names.Each(row.Abilities.All(), combat.Ability.String)...)
	text := cmp.Or(strings.Join(parts, ", "), "nothing")
	if row.For != nil {
		helped := names.Each(slices.Values(row.For), v.title)
		text += " for " + names.A(names.Or(helped))
	}
	if row.Note != "" {
		text += " (" + row.Note + ")"
	}
	return text
}

func (n *Narrator) rolledInBattle(ev *event.Event) {
	support := ev.Kind == event.Supported
	row := n.Combat.Row(ev.Unit, support, int(ev.Total))
	e := n.tell(ev, Detail, "%s %s rolled %d: %s.",
		n.Whose(ev.Side), n.title(ev.Unit), ev.Total, n.CombatRow(row, support))
	e.Why = []string{"That row is " + n.maker(row.Source) + "."}
	n.reasons[len(n.reasons)-1] += " " + e.Why[0]
	e.Roll = int(ev.Total)
}

// Sum is a fought skirmish's attack and health for one camp, as in "7+1=8/7".
func Sum(s *combat.Score) string {
	text := fmt.Sprint(s.Base)
	for _, n := range []int16{s.Bonus, s.Support} {
		if n != 0 {
			text += fmt.Sprintf("%+d", n)
		}
	}
	if s.Bonus != 0 || s.Support != 0 {
		text += fmt.Sprint("=", s.Attack())
	}
	return fmt.Sprintf("%s/%d", text, s.Health)
}

// Fighter is "Red's Tank", or "your Scout".
func (v Voice) Fighter(c combat.Camp, m combat.Member) string {
	return v.Whose(v.Battle.SideOf(c)) + " " + v.title(v.Battle.Fight.Teams[c].Unit(m))
}

// Casualties says who fell or withdrew in a fought skirmish.
func (v Voice) Casualties(s *combat.Skirmish) string {
	var parts []string
	for _, c := range combat.Camps {
		team := &v.Battle.Fight.Teams[c]
		for m := range (s[c].Members() &^ team.Standing()).All() {
			verb := " dies."
			if team.Fled.Has(m) {
				verb = " is hit, and withdraws under cloak."
			}
			parts = append(parts, names.Capital(v.Fighter(c, m))+verb)
		}
	}
	return cmp.Or(sentences(parts...), "Nobody dies.")
}

func (n *Narrator) skirmished(ev *event.Event) {
	s := &n.Battle.Fight.Skirmishes[ev.Skirmish]
	theirs, mine := &s[combat.Invader], &s[combat.Player]
	n.reasons = append(n.reasons, n.BattleModifiers()...)
	n.tell(ev, Note, "Skirmish %d: %s has %s against %s with %s. %s", ev.Skirmish+1,
		n.Fighter(combat.Invader, theirs.Front), Sum(&theirs.Score), n.Fighter(combat.Player, mine.Front),
		Sum(&mine.Score), sentences(n.outOfReach(s), n.Casualties(s)))
}

// outOfReach names each front unit whose attack would kill the one that it faces, if only it could hit it.
func (n *Narrator) outOfReach(s *combat.Skirmish) string {
	f := &n.Battle.Fight
	var parts []string
	for _, c := range combat.Camps {
		unit, foe := f.Front(s, c), f.Front(s, c.Enemy())
		if !n.Combat.CanHit(unit, foe) && s[c].Score.Attack() >= int(s[c.Enemy()].Score.Health) {
			parts = append(parts, "The "+n.title(unit)+" cannot hit the "+n.title(foe)+".")
		}
	}
	return sentences(parts...)
}

func (n *Narrator) decided(ev *event.Event) {
	area := n.Place(ev.To)
	attacked := n.Battle.SideOf(n.Battle.Attacker) == ev.Side
	switch {
	case n.Battle.Op != event.NoMission:
		template := "You fail to beat %s %s."
		if ev.Side == board.Player || n.Battle.Fight.Teams[combat.Invader].Standing() == 0 {
			template = "You beat %s %s."
		}
		n.tell(ev, Heading, template, n.Whose(n.Battle.Side), n.Mission(n.Battle.Op))
	case ev.Side == board.Nobody:
		n.tell(ev, Heading, "Nobody has {units} left in %s.", area)
	case ev.Side == board.Player && attacked:
		n.tell(ev, Heading, "You take %s.", area)
	case ev.Side == board.Player:
		n.tell(ev, Heading, "You keep %s.", area)
	case attacked:
		n.tell(ev, Heading, "%s takes %s.", n.Side(ev.Side), area)
	default:
		n.tell(ev, Heading, "%s keeps %s.", n.Side(ev.Side), area)
	}
	if !n.Worked() { // a player whose cards the program plays must see them
		n.foldSkirmishes()
	}
}

// theirs is some units as a step names them; the player's are marked as theirs.
func (v Voice) theirs(ev *event.Event) string {
	if ev.Side == board.Player {
		return v.Yours(&ev.Units)
	}
	return v.Group(&ev.Units)
}

func (n *Narrator) killed(ev *event.Event) {
	template := "Put %s back in the box."
	if ev.Side.Invades() && n.Battle.Op != event.NoMission {
		template = "Put %s in the box lid, out of the game."
	}
	n.tell(ev, Step, template, n.theirs(ev))
}

// stayed adds the units that stay to the outcome, since they need not move.
func (n *Narrator) stayed(ev *event.Event) {
	n.aside(ev, "Leave %s in %s.", n.theirs(ev), n.Place(ev.To))
	if outcome := n.latest(event.Decided); outcome != nil {
		outcome.Text = strings.TrimSuffix(outcome.Text, ".") + " with " + n.theirs(ev) + "."
	}
}

func (n *Narrator) retreated(ev *event.Event) {
	to, inArea := ev.To.Area()
	if !inArea {
		n.tell(ev, Step, "Move %s to the front of %s.", n.Force(ev.Units.Units()), n.Place(ev.To))
		return
	}
	text := n.Say("Move %s back to %s.", n.theirs(ev), n.Area(to))
	if ev.Side == board.Player && ev.Units.Len() > 0 && !n.Army.Sure.Has(to) {
		text = n.Say("Move %s back to %s, as far as there is room. Put the rest in the box.",
			n.retreating(ev), n.Area(to))
	}
	if ev.Side == board.Player && !n.Tracked() && n.Under(ev.From) != n.Under(ev.To) {
		text = sentences(text, n.Credits.Crossing)
	}
	n.tell(ev, Step, "%s", text)
}

// retreating names the player's units where the list of them may be out of date, or the room for them unknown.
func (v Voice) retreating(ev *event.Event) string {
	if ev.Rule == event.C5 {
		return v.theirs(ev)
	}
	return v.Say("your retreating {units}")
}

func (n *Narrator) destroyed(ev *event.Event) {
	const noRoom = "Put %s back in the box: there is no room to retreat."
	from, _ := ev.From.Area()
	previous := n.told[len(n.told)-1]
	retreated := previous.Kind == event.Retreated && previous.Side == board.Player && previous.Rule == event.P12
	to, _ := previous.To.Area()
	switch {
	case ev.Side == board.Player && ev.Rule == event.P12 && retreated && !n.Army.Sure.Has(to):
		n.aside(ev, "By your last lists, there is no room for %s.", n.theirs(ev))
	case ev.To != board.Nowhere:
		n.tell(ev, Step,
			"By your last list, %s is full. Move %s there as far as there is room, and put the rest in the box.",
			n.Place(ev.To), n.retreating(ev))
	case ev.Side == board.Player && !n.Army.Sure.Has(from):
		n.tell(ev, Step, noRoom, n.retreating(ev))
	default:
		n.tell(ev, Step, noRoom, n.theirs(ev))
	}
}
