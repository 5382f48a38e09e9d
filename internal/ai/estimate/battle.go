package estimate

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules"
	"invader/rules/combat"
)

// hands is how many draws of combat cards are tried for a battle that has yet to open.
const hands = 200

// Battle is the odds of the rest of the open battle. A tracked hand plays some chosen
// cards in the next skirmishes, one set for each, and after those the proposed ones.
func Battle(t rules.Table, chosen ...rules.Cards) combat.Odds {
	var tally combat.Tally
	fight(t, chosen, combat.OddsTrials, &tally)
	return tally.Odds()
}

// Opening is the odds of the battle that a move would open, over the cards that
// may be drawn for it; false if the move is refused or there would be no fighting.
func Opening(e *rules.Engine, move rules.Move) (combat.Odds, bool) {
	var trial Trial
	var tally combat.Tally
	var luck dice.Stream
	for range hands {
		opened := trial.Of(e, dice.Stream(luck.Next()))
		if opened.Apply(move) != nil || opened.Battle.Fight.Count == 0 {
			return combat.Odds{}, false
		}
		if !opened.Worked() {
			return Battle(opened.Table), true
		}
		fight(opened.Table, nil, combat.OddsTrials/hands, &tally)
	}
	return tally.Odds(), true
}

// fight adds so many trials of the open battle to a tally.
func fight(t rules.Table, chosen []rules.Cards, trials int, tally *combat.Tally) {
	b := &t.Battle
	var plays [board.MaxAreaLimit][]combat.Hand
	if t.Worked() {
		hand := t.Own.Piles.Hand
		for i := range int(b.Fight.Count - b.Fight.Fought) {
			skirmish := int(b.Fight.Fought) + i
			cards := t.Proposal(skirmish, hand)
			if i < len(chosen) {
				cards = chosen[i]
			}
			hand &^= cards
			plays[skirmish] = faces(t, skirmish, cards)
		}
	}
	t.Combat.Try(&b.Fight, b.Attacker, &plays, trials, tally)
}

// faces is what some cards may bring to a skirmish. With none, that is any standard card of the deck.
func faces(t rules.Table, skirmish int, cards rules.Cards) (all []combat.Hand) {
	piles := &t.Own.Piles
	unseen := piles.Deck() & t.Kit().Standard
	if unseen == 0 {
		unseen = piles.Discards & t.Kit().Standard
	}
	if cards != 0 || unseen == 0 {
		return []combat.Hand{t.HandOf(skirmish, cards)}
	}
	for card := range unseen.All() {
		all = append(all, t.HandOf(skirmish, board.Only(card)))
	}
	return all
}
