package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/paths"
	"invader/rules/event"
	"invader/rules/lang"
)

// Table is a position with the book that explains it.
type Table struct {
	*Book
	*Position
}

// Faction is the faction that a side plays.
func (t Table) Faction(side board.Side) *factions.Faction { return &t.Factions[t.Seats[side].Faction] }

// Tile is a planet's tile.
func (t Table) Tile(p board.Planet) *paths.Tile { return &t.Tiles[t.TileOf[p]] }

// Admits tells whether a unit may enter an area.
func (t Table) Admits(a board.Area, u board.Unit) bool {
	return !t.Restricted().Has(a) || t.Site(a).Admits&t.Units[u].Moves != 0
}

// Reach is the areas that at least one of the units may enter.
func (t Table) Reach(units *board.Force) board.Areas { return t.Admitting(t.Layers(units.Units())) }

// reachAmong is those of some areas that at least one of the units may enter.
func (t Table) reachAmong(areas board.Areas, units []board.Unit) board.Areas {
	if areas&t.Restricted() != 0 { // most planets have no such area, and then any unit will do
		areas &= t.Admitting(t.Layers(units))
	}
	if len(units) == 0 {
		areas = 0
	}
	return areas
}

// LineRoom is how many more units a side's line takes.
func (t Table) LineRoom(side board.Side, p board.Path) int {
	return t.LineLimit(side) - t.Line(p).Len()
}

// LineLimit is how many units a side's line holds (B4).
func (t Table) LineLimit(side board.Side) int { return t.Seats[side].lineLimit(t.Faction(side)) }

func (s *Seat) lineLimit(f *factions.Faction) int {
	return min(max(f.LineLimit+int(s.Bonus[lang.LineLimit]), 1), board.MaxForce)
}

// BaseSites is the areas where a base may stand (O3).
func (t Table) BaseSites() board.Areas { return t.Admitting(board.Ground) }

// SideID spells a side as scripts do.
func (t Table) SideID(side board.Side) string {
	switch side {
	case board.Nobody:
		return "none"
	case board.Player:
		return "player"
	}
	return t.Faction(side).ID
}

// PlanetID spells a planet as scripts do.
func (t Table) PlanetID(p board.Planet) string { return t.Tile(p).ID }

// AreaID spells an area as scripts do.
func (t Table) AreaID(a board.Area) string {
	return fmt.Sprintf("%s.%d", t.Tile(t.PlanetOf(a)).ID, t.Number(a))
}

// PathID spells a path as scripts do.
func PathID(p board.Path) string { return fmt.Sprint("path-", int(p)+1) }

// PlaceID spells a place as scripts do; Nowhere is "".
func (t Table) PlaceID(place board.Place) string {
	if a, ok := place.Area(); ok {
		return t.AreaID(a)
	}
	if p, ok := place.Path(); ok {
		return PathID(p)
	}
	if p, ok := place.Planet(); ok {
		return t.PlanetID(p)
	}
	return ""
}

// UnitIDs spells units one by one.
func (b *Book) UnitIDs(units []board.Unit) []string {
	ids := make([]string, len(units))
	for i, u := range units {
		ids[i] = b.Units[u].ID
	}
	return ids
}

// Runs visits each run of like units, with its length.
func Runs(units []board.Unit, visit func(u board.Unit, n int)) {
	for len(units) > 0 {
		n := 1
		for n < len(units) && units[n] == units[0] {
			n++
		}
		visit(units[0], n)
		units = units[n:]
	}
}

// Spell writes units as scripts do, such as "scout*2 tank", parted by sep.
func (b *Book) Spell(units *board.Force, sep string) string {
	var words []string
	Runs(units.Units(), func(u board.Unit, n int) {
		word := b.Units[u].ID
		if n > 1 {
			word = fmt.Sprint(word, "*", n)
		}
		words = append(words, word)
	})
	return strings.Join(words, sep)
}

// AnswerID spells an answer to a question as scripts do.
func (t Table) AnswerID(q event.Question, answer int) string {
	if answer == event.ByTheBook {
		return "book"
	}
	switch q.Topic {
	case event.WhichMember, event.WhichCard:
		if q.Figures != nil {
			f := (*q.Figures)[answer]
			return t.PlaceID(f.Place) + ":" + t.Units[f.Unit].ID
		}
		return t.MemberID(q.Of, lang.Value(answer))
	case event.WhichCombatCard:
		return t.CombatCardID(Card(answer))
	case event.WhichEventCard:
		return t.EventID(Card(answer))
	case event.WhichMission:
		return event.Mission(answer).String()
	case event.WhichBuilding:
		return t.Faction(q.Side).Buildings[answer].ID
	case event.WhichUnit:
		return t.Units[t.Faction(q.Side).Units[answer]].ID
	case event.WhetherToGo:
		return [...]string{event.Go: "go", event.Wait: "wait"}[answer]
	}
	return t.PlaceID(q.Place(answer))
}

// AnswerIDs spells each of a question's options.
func (t Table) AnswerIDs(q event.Question) (ids []string) {
	for answer := range q.Options.All() {
		ids = append(ids, t.AnswerID(q, int(answer)))
	}
	return slices.Compact(ids) // a card may have copies
}

// Candidates lists a question's options for a message.
func (t Table) Candidates(q event.Question) string {
	return cmp.Or(names.Or(t.AnswerIDs(q)), "there is none")
}

// CardIDs spells the cards of a deck.
func (b *Book) CardIDs(deck *dice.Deck) (ids []string) {
	for i := range b.Deck.Cards {
		if deck.Has(i) {
			ids = append(ids, b.Deck.Cards[i].ID)
		}
	}
	return ids
}
