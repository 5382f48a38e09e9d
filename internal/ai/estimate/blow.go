package estimate

import (
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
)

// blow is a row or a card that a front-liner may fight with, and how often.
type blow struct {
	*combat.Hand
	ways int
}

// blows is all that a unit may fight with, and the sum of their ways.
type blows struct {
	each []blow
	all  int64
}

func (b *blows) add(hand *combat.Hand, ways int) {
	b.each = append(b.each, blow{hand, ways})
	b.all += int64(ways)
}

// byTable is the rows of a unit's combat table.
func byTable(t *combat.Tables, u board.Unit) (rows blows) {
	front := t.Profiles[u].Front
	for i := range front {
		rows.add(&front[i].Hand, t.Ways[i])
	}
	return rows
}

// byCards is what a faction's starting cards give one of its units. One
// that matches is played if there is any among half a hand, and otherwise any other.
func byCards(b *rules.Book, u board.Unit) (cards blows) {
	kit := b.Kits[b.Units[u].Faction]
	deck := kit.Starting & kit.Standard
	var matching rules.Cards
	for c := range deck.All() {
		matching.Put(c, kit.Cards[c].Major(u) != nil)
	}
	others, miss := deck&^matching, Whole
	for range 1 + kit.HandLimit/2 {
		miss = miss * others.Len() / max(1, deck.Len())
	}
	for c := range matching.All() {
		cards.add(kit.Cards[c].Major(u), (Whole-miss)/matching.Len())
	}
	for c := range others.All() {
		cards.add(&kit.Cards[c].Minor, miss/others.Len())
	}
	if cards.all == 0 {
		cards.add(&combat.Hand{}, 1)
	}
	return cards
}

// own is what a unit fights with in the player's hands.
func own(t rules.Table, u board.Unit) blows {
	if t.Worked() {
		return byCards(t.Book, u)
	}
	return byTable(&t.Combat, u)
}
