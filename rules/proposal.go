package rules

import (
	"math"
	"slices"

	"invader/factions"
	"invader/internal/board"
	"invader/rules/combat"
)

// CardWorth is how much a card is worth keeping: the most that it gives any of the player's units.
func (t Table) CardWorth(c Card) int {
	const reinforcement = 9 // between a card that matches nothing and one that does
	card := &t.Kit().Cards[c]
	worth := int(card.Minor.Attack + card.Minor.Health)
	for i := range card.Faces {
		face := &card.Faces[i]
		switch {
		case face.Unit != board.NoUnit && t.Listed(face.Unit) == 0 && t.Battle.Players().Index(face.Unit) < 0:
		case card.Reinforces:
			return reinforcement + int(face.Attack+face.Health) + face.Abilities.Len()
		default:
			worth = max(worth, int(face.Attack+face.Health)+face.Abilities.Len())
		}
	}
	return worth
}

// lastingWorth is a card's worth over the coming rounds, in which the player may build any unit that is unlocked.
func (t Table) lastingWorth(c Card, unlocked factions.Slots) int {
	const buildable = 4 // more than the minor values of a dear unit's card exceed a cheap one's
	usable := func(face combat.Face) bool {
		return face.Unit == board.NoUnit || t.Listed(face.Unit) > 0 || unlocked.Has(t.Units[face.Unit].Slot)
	}
	if slices.ContainsFunc(t.Kit().Cards[c].Faces, usable) {
		return t.CardWorth(c) + buildable
	}
	return t.CardWorth(c)
}

// byWorth is the card of a pile that is worth most to keep, or least.
func (t Table) byWorth(pile Cards, most bool) Card {
	unlocked := t.Unlocked(t.Faction(board.Player), &t.Seats[board.Player].Levels)
	best, record := pile.First(), t.lastingWorth(pile.First(), unlocked)
	for c := range (pile &^ board.Only(best)).All() {
		if worth := t.lastingWorth(c, unlocked); worth != record && worth > record == most {
			best, record = c, worth
		}
	}
	return best
}

// Proposal is the cards of some that do most in one of the open battle's skirmishes, and are least missed.
// It goes only by what is known before any card is shown.
func (t Table) Proposal(skirmish int, among Cards) (best Cards) {
	const (
		anyUnit  = 2 // what a unit is worth beside its price
		theArea  = 4 // an attacker must kill to take it, and a defender live to keep it
		perPoint = 4 // of a rating, against a card's worth
	)
	b, kit := &t.Battle, t.Kit()
	f, s := &b.Fight, &b.Fight.Skirmishes[skirmish]
	front, prospect := f.Front(s, combat.Player), t.Combat.Prospect(f, *s)
	stakes := [2]int{anyUnit + t.Units[f.Front(s, combat.Invader)].Price, anyUnit + t.Units[front].Price}
	stakes[b.Attacker.Enemy()] += theArea
	top := math.MinInt
	consider := func(cards Cards, hand *combat.Hand, worth int) {
		if rating := perPoint*prospect.Rate(hand, stakes[combat.Invader], stakes[combat.Player]) - worth; rating > top {
			best, top = cards, rating
		}
	}
	type help struct {
		card  Card
		adds  *combat.Hand
		worth int
	}
	helps := make([]help, 0, 8) // so few stay off the heap
	for with := range (among &^ kit.Standard).All() {
		if adds := t.Combat.Reinforcement(f, s, &kit.Cards[with]); adds != nil {
			helps = append(helps, help{with, adds, t.CardWorth(with)})
		}
	}
	for c := range (among & kit.Standard).All() {
		hand, worth := kit.Cards[c].Gives(front), t.CardWorth(c)
		consider(board.Only(c), hand, worth)
		for _, with := range helps {
			both := hand.Plus(with.adds)
			consider(board.Only(c)|board.Only(with.card), &both, worth+with.worth)
		}
	}
	return best
}

// LeastMissed is the cards that the regroup discards, unless the player names others.
func (t Table) LeastMissed() Cards { return t.withLeastMissed(0) }

// withLeastMissed makes some of the hand's cards up to its surplus.
func (t Table) withLeastMissed(cards Cards) Cards {
	for range t.Surplus() - cards.Len() {
		cards.Add(t.byWorth(t.Own.Piles.Hand&^cards, false))
	}
	return cards
}
