package rules

import (
	"cmp"
	"errors"

	"invader/internal/board"
)

// Untrack leaves the player's side to the player from now on.
func (t Table) Untrack() {
	t.Own, t.Purse, t.Battle.Gold = Own{}, Purse{}, false
	t.Army.Sure = t.Areas
	b := &t.Battle
	if !b.Open {
		return
	}
	b.Fight.Aid = t.Aid(b.Area)
	if !b.AtHome() { // the attackers have left their lists, and must not be taken from them again
		for _, u := range b.Players().Units() {
			t.Army.Lifted[t.Units[u].Slot]++
		}
	}
}

// SetWorkers corrects how many workers are in one of their places.
func (t Table) SetWorkers(place *uint8, n int) error {
	if most := t.Economy.Workers.Most; t.Own.Workers.Total()-int(*place)+n > most {
		return t.Refuse(OverPieces, most)
	}
	*place = uint8(n)
	return nil
}

// SetTransport corrects whether a route has the player's transport.
func (t Table) SetTransport(from, to board.Planet, there bool) error {
	switch most := t.Economy.Transports.Most; {
	case !there || t.Transports(from).Has(to):
	case !t.Worlds[from].Routes.Has(to):
		return t.Refuse(NoSuchRoute, from, to)
	case t.TransportCount() >= most:
		return t.Refuse(OverPieces, most)
	}
	t.PutTransport(from, to, there)
	return nil
}

// SetModules corrects how many modules of one kind the player has.
func (t Table) SetModules(id ModuleID, n int) error {
	module := &t.Kit().Modules[id]
	switch {
	case n > module.Most:
		return t.Refuse(OverPieces, module.Most)
	case module.Shield:
		return t.SetShield(n > 0)
	}
	t.PutModules(id, n)
	return nil
}

// SetCards corrects the hand or the discards. The cards that were there go back to the deck.
func (t Table) SetCards(pile *Cards, ids []string) error {
	piles := &t.Own.Piles
	var cards Cards
	for _, id := range ids {
		card, found := FindCard((*pile|piles.Deck())&^cards, t.CombatCardID, id)
		if !found {
			card, found = FindCard(piles.Owned&^piles.InPlay&^cards, t.CombatCardID, id)
		}
		if !found {
			return t.Refuse(CardNotOwned, id)
		}
		cards.Add(card)
	}
	piles.Hand, piles.Discards = piles.Hand&^cards, piles.Discards&^cards
	*pile = cards
	return nil
}

// SwapCopiesInPlay takes a copy from the deck for each card in play that SetCards has put in a pile too.
func (t Table) SwapCopiesInPlay() {
	piles := &t.Own.Piles
	for card := range (piles.InPlay & (piles.Hand | piles.Discards)).All() {
		if other, found := FindCard(piles.Deck(), t.CombatCardID, t.CombatCardID(card)); found {
			piles.InPlay.Remove(card)
			piles.InPlay.Add(other)
		}
	}
}

// SetHandSize corrects how many cards the player holds, with the first of the deck or the least missed.
func (t Table) SetHandSize(n int) error {
	piles := &t.Own.Piles
	if most := (piles.Owned &^ piles.InPlay).Len(); n > most {
		return t.Refuse(OverPieces, most)
	}
	for piles.Hand.Len() < n {
		card := cmp.Or(piles.Deck(), piles.Discards).First()
		piles.Discards.Remove(card)
		piles.Hand.Add(card)
	}
	for piles.Hand.Len() > n {
		card := t.byWorth(piles.Hand, false)
		piles.Hand.Remove(card)
		piles.Discards.Add(card)
	}
	return nil
}

// SetEvents corrects how many event cards have been drawn. More are read at the next regroup.
func (t Table) SetEvents(n int) error {
	events := &t.Own.Events
	if n > t.MaxEvents() {
		return t.Refuse(OverPieces, t.MaxEvents())
	}
	for events.Read.Len() > n {
		events.Read.Remove(events.Read.Last())
	}
	events.Drawn, events.Held = int16(n), events.Held&events.Read
	return nil
}

// SetEventCards corrects which event cards have been read, or which of those are held.
func (t Table) SetEventCards(pile *Cards, ids []string) error {
	events := &t.Own.Events
	var cards Cards
	for _, id := range ids {
		card, found := FindCard(events.Read&^cards, t.EventID, id)
		if !found {
			card, found = FindCard(board.FirstN[Card](len(t.Clock.Cards))&^cards, t.EventID, id)
		}
		if !found || cards.Len() == t.Clock.Size {
			return t.Refuse(NoSuchEvent, id)
		}
		cards.Add(card)
	}
	*pile = cards
	if pile == &events.Held {
		events.Read |= cards
	}
	events.Held &= events.Read
	events.Drawn = max(events.Drawn, int16(events.Read.Len()))
	return nil
}

// checkOwn checks that the player's side is within the box, and each card in one place.
func (t Table) checkOwn() error {
	own, piles := &t.Own, &t.Own.Piles
	switch {
	case !t.Tracked():
		return nil
	case t.AllUnlisted() != 0:
		return errors.New("the tracked player has unlisted units")
	case own.Events.Held&^own.Events.Read != 0 || own.Events.Read.Len() > int(own.Events.Drawn):
		return errors.New("the event cards do not add up")
	case !t.Worked():
		return nil
	case own.Workers.Total() > t.Economy.Workers.Most || t.TransportCount() > t.Economy.Transports.Most:
		return errors.New("the player has more workers or transports than the box")
	case (piles.Hand|piles.Discards|piles.InPlay)&^piles.Owned != 0,
		piles.Hand&piles.Discards != 0, (piles.Hand|piles.Discards)&piles.InPlay != 0:
		return errors.New("the player's combat cards do not add up")
	}
	return nil
}
