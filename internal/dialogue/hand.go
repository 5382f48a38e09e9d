package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/combat"
)

// play is some cards for a skirmish, and what they would do in it.
type play struct {
	cards rules.Cards
	hand  combat.Hand
	odds  combat.CardOdds
}

// mostPlays keeps the keys of a hand's lines clear of the battle's own.
const mostPlays = 18

// plays lists the different things that some cards can do in a skirmish: the proposal, and then the likeliest.
func (d *Dialogue) plays(skirmish int, among rules.Cards) (plays []play) {
	v := d.Voice
	fight := v.Battle.Fight
	fight.Fought = uint8(skirmish)
	proposed := v.Proposal(skirmish, among)
	for _, cards := range slices.Insert(v.Plays(skirmish, among), 0, proposed) {
		hand := v.HandOf(skirmish, cards)
		next := play{cards, hand, d.cardOdds(&fight, hand)}
		needless := func(p play) bool { // p does as much with the same standard card
			standard := v.Kit().Standard
			copies := v.CombatCardID((p.cards & standard).First()) == v.CombatCardID((cards & standard).First())
			return copies && p.cards.Len() <= cards.Len() && p.odds == next.odds && p.hand.Abilities == hand.Abilities
		}
		if cards != 0 && !slices.ContainsFunc(plays, needless) {
			plays = append(plays, next)
		}
	}
	if plays == nil {
		return nil
	}
	slices.SortStableFunc(plays[1:], func(a, b play) int {
		return cmp.Or(cmp.Compare(b.odds.Kill+b.odds.Survive, a.odds.Kill+a.odds.Survive), a.cards.Len()-b.cards.Len())
	})
	for i := len(plays) - 1; i > 0 && len(plays) > mostPlays; i-- {
		if plays[i].cards.Len() > 1 {
			plays = slices.Delete(plays, i, i+1)
		}
	}
	return plays[:min(len(plays), mostPlays)]
}

// cardOdds is a card's chances in a fight's next skirmish. Cloak saves no unit that has nowhere to withdraw to (C5).
func (d *Dialogue) cardOdds(f *combat.Fight, hand combat.Hand) combat.CardOdds {
	v := d.Voice
	front := f.Front(&f.Skirmishes[f.Fought], combat.Player)
	if !v.Tracked() || v.HideoutsFor(front) != 0 {
		return v.Combat.CardOdds(f, hand)
	}
	cloaks := board.Only(combat.Cloak) | board.Only(combat.CloakField)
	bare := v.Combat
	bare.Profiles = slices.Clone(bare.Profiles)
	for _, u := range f.Teams[combat.Player].Units.Units() {
		bare.Profiles[u].Abilities &^= cloaks
	}
	hand.Abilities &^= cloaks
	return bare.CardOdds(f, hand)
}

// handPrompt asks for the cards of the next skirmish that has none. All are played once the last has its own (P11).
func (d *Dialogue) handPrompt(chosen []rules.Cards) Prompt {
	v, f := d.Voice, &d.Voice.Battle.Fight
	skirmish, among := int(f.Fought)+len(chosen), v.Own.Piles.Hand
	for _, cards := range chosen {
		among &^= cards
	}
	choose := func(cards rules.Cards) func() error {
		return func() error { return d.place(append(slices.Clip(chosen), cards)) }
	}
	front := v.Units[f.Front(&f.Skirmishes[skirmish], combat.Player)].Title
	p := Prompt{Title: fmt.Sprintf("Skirmish %d: your card for the %s", skirmish+1, front), Skirmish: skirmish}
	for _, play := range d.plays(skirmish, among) {
		standard := v.Kit().Standard
		label := names.Capital(v.CardName((play.cards & standard).First()))
		for with := range (play.cards &^ standard).All() {
			label += " with " + v.CardName(with)
		}
		p.add(Option{
			Label: label + ": " + v.CardValues(&play.hand, false), Choose: choose(play.cards),
			Value: plain(fmt.Sprintf("%4s to kill, %4s to survive", chance(play.odds.Kill), chance(play.odds.Survive))),
			About: d.aboutPlay(play),
		})
	}
	for i, cards := range chosen {
		placed := cmp.Or(names.And(names.Each(cards.All(), v.CardName)), "the top card")
		p.Message = append(p.Message, faint(fmt.Sprintf("Skirmish %d has %s. ", int(f.Fought)+i+1, placed)))
	}
	if p.Options != nil {
		p.Options[0].Value.Tone = Strong
	}
	p.add(Option{ID: "deck", Label: "The top card of your deck, unseen", Mark: "0", Choose: choose(0)})
	for i, o := range p.Options {
		o.Value.Text = strings.Join(strings.Fields(o.Value.Text), " ")
		p.Before = append(p.Before, numbered([]Option{o}, i+1))
	}
	p.Line = v.Facing(skirmish) + " Give your card's place in that list. Enter for the first, which I propose."
	options, typed := p.Options, chosen == nil && !d.OnScreen()
	if typed {
		p.Line += " Or type a real card's values, as in 7/6."
	}
	p.read = func(line notation.Line) error {
		if typed && strings.Contains(line.String(), "/") { // without the slash, it could be a slip for a place
			return d.readCard(line)
		}
		if _, err := pick(options, line); err != nil {
			return Unknown{Line: line} // it may be a command
		}
		return pickOne(options, line)
	}
	return p
}

// aboutPlay is a play's cards in full, and what each of its abilities does.
func (d *Dialogue) aboutPlay(play play) string {
	about := names.Capital(d.Voice.CombatCards(play.cards)) + "."
	for a := range play.hand.Abilities.All() {
		if does := d.Voice.CardAbility(a); does != "" {
			about += " " + names.Capital(a.String()) + ": " + does
		}
	}
	return about
}

// place goes on to the next skirmish's cards, or after the last fights them all.
func (d *Dialogue) place(chosen []rules.Cards) error {
	if f := &d.Voice.Battle.Fight; int(f.Fought)+len(chosen) < int(f.Count) {
		return d.Ask(func() Prompt {
			p := d.handPrompt(chosen)
			p.offer(Auto, "play the proposed cards for the rest", "rest as proposed", func() error {
				return d.fightWith(chosen)
			})
			p.offer(Undo, "take back the last card", "undo", d.Back)
			return d.withBattleWords(p)
		})
	}
	return d.fightWith(chosen)
}

// fightWith fights every skirmish that is left: with the chosen cards, and then the proposed ones or on the tables.
func (d *Dialogue) fightWith(chosen []rules.Cards) error {
	f := &d.Voice.Battle.Fight
	moves := slices.Repeat([]rules.Move{&rules.Skirmish{}}, int(f.Count-f.Fought))
	for i, cards := range chosen {
		moves[i] = rules.PlayCards{Cards: cards}
	}
	return d.playAll(moves, nil)
}

// playAll plays some moves, and tells of them together.
func (d *Dialogue) playAll(moves []rules.Move, told []narrate.Entry) error {
	if len(moves) == 0 && d.Voice.Battle.Fight.Count > 1 { // the rolls would crowd the results out
		told = narrate.Spoken(told)
	}
	if len(moves) == 0 {
		return d.tell(told)
	}
	return d.play(moves[0], func(entries []narrate.Entry) error {
		return d.playAll(moves[1:], slices.Concat(told, entries))
	})
}

// amidCards tells whether the game stands between two skirmishes whose cards are chosen together.
func (d *Dialogue) amidCards() bool {
	v := d.Voice
	together := v.Tracked() && (d.OnScreen() || !d.memory.realCards)
	return together && v.Pending() == rules.WhichCard && v.Battle.Fight.Fought > 0
}

func (d *Dialogue) fightAll() error { return d.fightWith(nil) }

// ownCards is the battle's question where the program keeps the player's side. With a box, real cards may be typed.
func (d *Dialogue) ownCards() Prompt {
	b := &d.Voice.Battle
	if !d.Voice.Worked() {
		return Prompt{
			Kind: Step, Title: "Both sides roll on their tables", Message: d.oddsOf(&b.Fight, b.Attacker),
			Accept: accept("fight", d.fightAll), Before: d.Voice.LookAtBattle()[1:],
			Line: "Enter fights the battle, with both sides on their tables. Type pair to rearrange it.",
		}
	}
	p, other := d.handPrompt(nil), "type real cards"
	if d.memory.realCards && !d.OnScreen() {
		p, other = d.cardPrompt(), "choose from the hand"
	}
	if !d.OnScreen() {
		p.offer(Other, other, other, func() error {
			d.memory.realCards = !d.memory.realCards
			return nil
		})
	}
	return p
}

// cardsForm switches each of some combat cards in or out of a pile.
func (d *Dialogue) cardsForm(title string, among rules.Cards, pile *rules.Cards) Prompt {
	v := d.Voice
	p := Prompt{Kind: Form, Title: title, Backdrop: Alone}
	for c := range among.All() {
		p.add(Option{Label: names.Capital(v.CombatCard(c)), Value: Switch(pile.Has(c)), Adjust: func(int) error {
			pile.Put(c, !pile.Has(c))
			return nil
		}})
	}
	return p
}

// askHand has the player name the cards that they really hold.
func (d *Dialogue) askHand() error {
	piles := &d.Voice.Own.Piles
	held := piles.Hand
	return d.Ask(func() Prompt {
		p := d.cardsForm("Which cards do you hold?", piles.Owned&^piles.InPlay, &held)
		p.Message = []Span{faint("You hold " + names.Count(held.Len(), "card", "cards") + ".")}
		p.offer(Clear, "clear", "clear", func() error {
			held = 0
			return nil
		})
		p.Accept = accept("done", func() error {
			ids := d.Voice.CombatCardIDs(held)
			if held == 0 {
				ids = []string{"none"}
			}
			return d.Command(before(words(ids...), "set", "hand-cards"))
		})
		return p
	})
}
