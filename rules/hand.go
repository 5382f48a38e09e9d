package rules

import (
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/combat"
	"invader/rules/event"
)

// Piles is where the player's combat cards are (P11). The deck is the rest, and has no order.
type Piles struct {
	Owned, Hand, Discards, InPlay Cards
	Unwanted                      Cards // that the regroup under way is to discard
}

// Deck is the undrawn cards.
func (p *Piles) Deck() Cards { return p.Owned &^ (p.Hand | p.Discards | p.InPlay) }

// drawFrom takes a card of a pile by luck. Copies are alike, so it is the first of them.
func (e *Engine) drawFrom(pile Cards, topic event.Topic, id func(Card) string) Card {
	card := Card(e.Decider.Pick(e.pose(topic, board.Player, event.Options(pile))))
	first := card
	for c := card; c > 0 && id(c-1) == id(card); c-- {
		if pile.Has(c - 1) {
			first = c - 1
		}
	}
	return first
}

// topCard is the deck's next card, after the discards are shuffled in if it is empty.
func (e *Engine) topCard() (Card, bool) {
	piles := &e.Own.Piles
	if piles.Deck() == 0 {
		piles.Discards = 0
	}
	if piles.Deck() == 0 {
		return 0, false
	}
	return e.drawFrom(piles.Deck(), event.WhichCombatCard, e.CombatCardID), true
}

func (e *Engine) drawCards(rule event.Rule, n int) {
	piles := &e.Own.Piles
	held := piles.Hand
	for range min(n, MaxCards) {
		if card, ok := e.topCard(); ok {
			piles.Hand.Add(card)
		}
	}
	if drawn := piles.Hand &^ held; drawn != 0 {
		e.tellOwn(rule, event.Event{Kind: event.CardsDrawn, Options: event.Options(drawn)})
	}
}

// PlayCards fights the next skirmish with at most one standard card and one reinforcement from the hand (P11).
// With none, it plays the deck's top standard card, unseen.
type PlayCards struct{ Cards Cards }

// BarCards is why some cards cannot be played in one of the open battle's skirmishes, or "".
func (t Table) BarCards(skirmish int, cards Cards) Reason {
	f, kit := &t.Battle.Fight, t.Kit()
	standard, with := cards&kit.Standard, cards&^kit.Standard
	switch {
	case cards&^t.Own.Piles.Hand != 0:
		return NotInHand
	case standard.Len() > 1 || with.Len() > 1 || standard == 0 && with != 0:
		return OneOfEach
	case with != 0 && t.Combat.Reinforcement(f, &f.Skirmishes[skirmish], &kit.Cards[with.First()]) == nil:
		return NoMatch
	}
	return ""
}

// HandOf is what some cards, which may be played there, bring to one of the open battle's skirmishes.
func (t Table) HandOf(skirmish int, cards Cards) (hand combat.Hand) {
	f, kit := &t.Battle.Fight, t.Kit()
	s := &f.Skirmishes[skirmish]
	for c := range cards.All() {
		if card := &kit.Cards[c]; card.Reinforces {
			hand = hand.Plus(t.Combat.Reinforcement(f, s, card))
		} else {
			hand = hand.Plus(card.Gives(f.Front(s, combat.Player)))
		}
	}
	return hand
}

// Apply implements Move.
func (m PlayCards) Apply(e *Engine) error {
	if err := e.nextSkirmish(); err != nil {
		return err
	}
	if !e.Worked() {
		return e.Refuse(NoHand)
	}
	if reason := e.BarCards(int(e.Battle.Fight.Fought), m.Cards); reason != "" {
		return e.refusePart("you cannot play "+strings.Join(e.CombatCardIDs(m.Cards), " with "), reason)
	}
	e.playCards(m.Cards)
	e.plainSplashes()
	return nil
}

// CombatCardIDs spells some of the player's combat cards.
func (t Table) CombatCardIDs(cards Cards) []string { return names.Each(cards.All(), t.CombatCardID) }

func (e *Engine) playCards(cards Cards) {
	f, unseen := &e.Battle.Fight, cards == 0
	if unseen {
		cards = e.topStandard()
	}
	hand := e.HandOf(int(f.Fought), cards)
	e.tellOwn(event.P11, event.Event{
		Kind: event.CardsPlayed, Options: event.Options(cards), Skirmish: int16(f.Fought), Extra: unseen,
	})
	e.place(cards, f.Fought)
	e.Combat.Play(f, &hand, (*witness)(e))
}

// topStandard turns up cards until one is standard. The others are discarded.
func (e *Engine) topStandard() (found Cards) {
	piles := &e.Own.Piles
	var turned Cards
	for card, ok := e.topCard(); ok; card, ok = e.topCard() {
		if e.Kit().Standard.Has(card) {
			found.Add(card)
			break
		}
		turned.Add(card)
		piles.InPlay.Add(card) // so that no shuffle brings it back
	}
	piles.InPlay &^= turned
	piles.Discards |= turned
	return found
}

// place puts a skirmish's cards into play, and after the last draws what the faction may.
func (e *Engine) place(cards Cards, skirmish uint8) {
	piles := &e.Own.Piles
	piles.Hand &^= cards
	piles.InPlay |= cards
	if skirmish == e.Battle.Fight.Count-1 {
		e.cue(YourCardsPlaced)
	}
}

// placeUnnamed gives up a card for a skirmish that the player has settled with a real one, so that the hands keep step.
func (e *Engine) placeUnnamed(skirmish uint8) {
	var spent Cards
	if standard := e.Own.Piles.Hand & e.Kit().Standard; standard != 0 {
		spent.Add(e.byWorth(standard, false))
	}
	e.place(spent, skirmish)
}

// playProposal fights the next skirmish with the proposed cards.
func (e *Engine) playProposal() {
	e.playCards(e.Proposal(int(e.Battle.Fight.Fought), e.Own.Piles.Hand))
}

// Plays lists what may be played from some cards in one of the open battle's skirmishes, the deck's top last.
func (t Table) Plays(skirmish int, among Cards) (plays []Cards) {
	standard := t.Kit().Standard
	plays = make([]Cards, 0, 2*among.Len()+1) // room for a usual hand's
	for c := range (among & standard).All() {
		plays = append(plays, board.Only(c))
		for with := range (among &^ standard).All() {
			if both := board.Only(c) | board.Only(with); t.BarCards(skirmish, both) == "" {
				plays = append(plays, both)
			}
		}
	}
	return append(plays, 0)
}

func (t Table) legalPlays() []Move {
	if !t.Worked() {
		return []Move{&Skirmish{}, &Finish{Auto: true}}
	}
	plays := t.Plays(int(t.Battle.Fight.Fought), t.Own.Piles.Hand)
	moves := append(make([]Move, 0, 1+len(plays)), &Finish{Auto: true})
	for _, cards := range plays {
		moves = append(moves, PlayCards{cards})
	}
	return moves
}

// Surplus is how many cards the hand holds over its limit.
func (t Table) Surplus() int {
	if !t.Worked() {
		return 0
	}
	return max(0, t.Own.Piles.Hand.Len()-t.Kit().HandLimit)
}

// Discard gives up cards that are over the hand limit, as the regroup begins (P10).
type Discard struct{ Cards Cards }

// Apply implements Move.
func (m Discard) Apply(e *Engine) error {
	switch err := e.Ready(); {
	case err != nil:
		return err
	case !e.Worked():
		return e.Refuse(NoHand)
	case m.Cards == 0 || m.Cards&^e.Own.Piles.Hand != 0:
		return e.refusePart("you cannot discard "+names.And(e.CombatCardIDs(m.Cards)), NotInHand)
	case m.Cards.Len() > e.Surplus():
		return e.Refuse(NoSurplus, e.Kit().HandLimit, e.Surplus())
	}
	e.Own.Plan.lapse()
	e.discard(m.Cards)
	return nil
}

// discardSurplus discards down to the limit: the cards that the player has named, and then those least missed.
func (e *Engine) discardSurplus() {
	piles := &e.Own.Piles
	var cards Cards
	for named := range piles.Unwanted.All() {
		card, held := FindCard(piles.Hand&^cards, e.CombatCardID, e.CombatCardID(named))
		if held && cards.Len() < e.Surplus() {
			cards.Add(card)
			piles.Unwanted.Remove(named)
		}
	}
	e.discard(e.withLeastMissed(cards))
}

func (e *Engine) discard(cards Cards) {
	e.Own.Piles.Hand &^= cards
	e.Own.Piles.Discards |= cards
	e.tellOwn(event.P10, event.Event{Kind: event.Discarded, Options: event.Options(cards)})
}
