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

// Look describes the whole position, a sentence or two to a line.
func (v Voice) Look() []string {
	lines := []string{v.Progress()}
	for p := range v.Planets.All() {
		lines = append(lines, v.lookBriefly(p)...)
	}
	for side := range v.Sides.All() {
		lines = append(lines, v.lookAtInvader(side)...)
	}
	return slices.Concat(lines, v.LookAtOwn(), v.LookAtWritten(), v.InReach(), v.LookAtBattle())
}

// Progress says how far the game has come.
func (v Voice) Progress() string {
	done := "cards drawn"
	if !v.HasDeck() {
		done = "turns taken"
	}
	text := fmt.Sprintf("Round %d, with %d of %d %s.", v.Round, v.Dealt, v.OrdersPerRound, done)
	if v.HasBoard() {
		text += v.Say(" You have %s {points}.", v.score())
	}
	switch {
	case v.Over():
		return sentences(text, v.Verdict())
	case v.Ends > 0 || v.Final():
		return sentences(text, v.EndsSoFar(), v.LostCause())
	}
	return sentences(text, v.LostCause())
}

// Standing is Progress, after the game's name and the player's faction.
func (v Voice) Standing() string {
	if !v.HasBoard() {
		return v.Name + ". " + v.Progress()
	}
	return v.Say("%s, as %s. %s", v.Name, v.Faction(board.Player).Title, v.Progress())
}

// EndsSoFar counts the End cards, and warns of the last regroup.
func (v Voice) EndsSoFar() string {
	var text string
	if v.HasBoard() && v.EndsByCards() {
		text = v.Say("%s cards played: %d of %d.", v.Credits.EndCard, v.Ends, v.EndCards)
	}
	if v.Final() {
		text = sentences(text, v.Say("The next {regroup} ends the game."))
	}
	return text
}

// lookBriefly gives a line to each of a planet's areas that has something on it, and one to the rest.
func (v Voice) lookBriefly(p board.Planet) (lines []string) {
	var empty []string
	for a := range v.Worlds[p].Areas.All() {
		if (v.Empty() &^ v.Depleted &^ v.Partly).Has(a) {
			empty = append(empty, v.Area(a))
		} else {
			lines = append(lines, v.Area(a)+": "+v.contents(a)+".")
		}
	}
	if empty != nil {
		lines = append(lines, names.And(empty)+": empty.")
	}
	return lines
}

func (v Voice) contents(a board.Area) string {
	var parts []string
	switch side := v.Occupant(a); {
	case side.Invades():
		parts = append(parts, v.Side(side)+" has "+v.Group(v.Garrison(a)))
	case side == board.Player:
		parts = append(parts, v.Yours(v.Garrison(a)))
		if v.Stale(a) {
			parts[0] += ", as last listed"
		}
	case v.Base(a) == board.Nobody:
		parts = append(parts, "empty")
	}
	if side := v.Base(a); side != board.Nobody {
		template := "%s {base}"
		if v.Besieged().Has(a) {
			template = "%s besieged {base}"
		}
		parts = append(parts, v.Say(template, v.Whose(side)))
	}
	if v.Depleted.Has(a) {
		parts = append(parts, v.Say("{depleted}"))
	} else if v.Partly.Has(a) {
		parts = append(parts, v.Say("partly {depleted}"))
	}
	return strings.Join(parts, "; ")
}

var admissions = map[board.Layer]string{board.Ground: ", with no {fliers}", board.Flying: ", {fliers} only"}

// LookAtArea describes an area with what is printed on it.
func (v Voice) LookAtArea(a board.Area) string {
	return v.Say("%s, with room for %d in all"+admissions[v.Site(a).Admits]+": %s.", v.Area(a), v.Limit(a), v.contents(a))
}

// LookAtPath describes a path and its line.
func (v Voice) LookAtPath(p board.Path) string {
	side, line := v.Owner(p), v.Line(p)
	if side == board.Nobody {
		return names.Capital(v.Path(p)) + " is empty."
	}
	template := "%s {line} on %s"
	if v.Seats[side].Active == p {
		template = "%s active {line} on %s"
	}
	text := v.Say(template, v.Whose(side), v.Path(p))
	if line.Len() == 0 {
		return text + " is empty."
	}
	return fmt.Sprintf("%s has %d of %d: from the front, %s.",
		text, line.Len(), v.LineLimit(side), v.Force(line.Units()))
}

// LookAtPlanet describes a planet's routes, areas and paths.
func (v Voice) LookAtPlanet(p board.Planet) []string {
	world := &v.Worlds[p]
	next := cmp.Or(names.And(names.Each(world.Routes.All(), v.planet)), v.Say("no other {planet}"))
	return slices.Concat([]string{v.planet(p) + " is joined to " + next + "."},
		names.Each(world.Areas.All(), v.LookAtArea), names.Each(world.Paths.All(), v.LookAtPath))
}

// LookAtSide describes all that a side has.
func (v Voice) LookAtSide(side board.Side) []string {
	lines := names.Each(v.Presence(side).All(), v.LookAtArea)
	if side.Invades() {
		return append(lines, v.lookAtInvader(side)...)
	}
	if v.Shields && !v.Worked() {
		lines = append(lines, names.Capital(v.shield(v.Shield)))
	}
	return slices.Concat([]string{v.Progress()}, lines, v.LookAtOwn())
}

func (v Voice) lookAtInvader(side board.Side) []string {
	lines := names.Each(v.Occupied(side).All(), v.LookAtPath)
	lines = append(lines, v.Say("%s {building} levels: %s.", v.Whose(side), names.And(v.levels(side))))
	if v.HQ == nil {
		return lines
	}
	corps := &v.HQ.Corps[side]
	lines = append(lines, fmt.Sprintf("%s is %s.", v.Side(side), corps.Alert))
	if corps.Captive != board.Nowhere {
		lines = append(lines, v.Say("It holds a captive of yours in %s.", v.Place(corps.Captive)))
	}
	for a := range v.Bases(side).All() {
		if spoils := v.HQ.Spoils(a); spoils > 0 {
			lines = append(lines, v.Say("Taking %s gains you %s.", v.ShortArea(a), v.Words.Count(spoils, "point")))
		}
	}
	for _, o := range corps.Out {
		lines = append(lines, sentences(v.Operation(side, o), v.Advice(o)))
	}
	return lines
}

// InReach names the operations that the player could intercept, each with a command that does.
func (v Voice) InReach() (lines []string) {
	if v.HQ == nil {
		return nil
	}
	for i := range v.HQ.Interceptions {
		lines = append(lines, fmt.Sprintf("You can reach %s %s: intercept %s %s %s.",
			v.Whose(i.Side), v.Mission(v.HQ.Corps[i.Side].Ops[i.Op].Mission), v.SideID(i.Side), i.Op,
			v.AreaID(i.Areas.First())))
	}
	return lines
}

// Inspected reads an inspection out. A side with no commander has none.
func (v Voice) Inspected(side board.Side, in *Inspection) []string {
	if in == nil {
		return []string{v.Side(side) + " has no commander: it goes by the book, and picks at random."}
	}
	lines := []string{fmt.Sprintf("%s commander is %s.", v.Whose(side), in.Commander)}
	for _, section := range in.Sections() {
		lines = append(append(lines, section.Title+":"), section.Lines...)
	}
	return lines
}

// Stakes says what the open battle is for, and between whom.
func (v Voice) Stakes() string {
	b := &v.Battle
	verb := v.Say("{attacks}")
	if b.Attacker == combat.Player {
		verb = "defends"
	}
	text := v.Say("Battle for %s: %s %s with %s", v.Area(b.Area), v.Side(b.Side), verb, v.Group(b.Invaders()))
	if b.Op != event.NoMission {
		text = v.Say("Battle with %s %s at %s: %s",
			v.Whose(b.Side), v.Mission(v.HQ.Corps[b.Side].Ops[b.Op].Mission), v.Area(b.Area), v.Group(b.Invaders()))
	}
	if v.Unconfirmed() {
		text += ", and you last listed " + v.Group(b.Players())
	} else if b.Players().Len() > 0 {
		text += ", and you have " + v.Group(b.Players())
	}
	return text + "."
}

// LookAtBattle describes the open battle, if there is one.
func (v Voice) LookAtBattle() []string {
	if !v.Battle.Open {
		return nil
	}
	lines := append([]string{v.Stakes()}, v.BattleModifiers()...)
	for i := range int(v.Battle.Fight.Count) {
		lines = append(lines, v.Facing(i))
	}
	return lines
}

// Facing says who meets whom in a skirmish, and who has fallen there.
func (v Voice) Facing(i int) string {
	f := &v.Battle.Fight
	s := &f.Skirmishes[i]
	text := fmt.Sprintf("Skirmish %d of %d: %s has %s, and you have %s.",
		i+1, f.Count, v.Side(v.Battle.Side), v.Post(s, combat.Invader), v.Post(s, combat.Player))
	if i < int(f.Fought) {
		return sentences(text, v.Casualties(s))
	}
	return text
}
