package dialogue

import (
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/lang"
)

// Ledger is what written rules keep, as the player may see it. A classic game's is empty.
type Ledger struct {
	Counters  []Counter // and options
	Decks     []Deck
	Modifiers []string // those in force
}

// Counter is one counter's value for each of its owners.
type Counter struct {
	*lang.Counter
	Name    string
	Tallies []Tally
}

// Tally is one value of a counter.
type Tally struct {
	Owners  [2]lang.Value
	Whose   string // "" if the counter has no owners
	Value   lang.Value
	Text    string
	Changed bool // by the last command
}

// Deck is where one deck's cards lie.
type Deck struct {
	*lang.Deck
	Name  string
	Left  int
	Piles []Pile // all but the undrawn cards
}

// Pile is some cards, from the top down.
type Pile struct {
	Name  string
	Cards []string
}

// Empty tells whether there is nothing to show.
func (l Ledger) Empty() bool { return len(l.Counters)+len(l.Decks)+len(l.Modifiers) == 0 }

// LedgerOf reads a game's counters, decks and modifiers. It marks what differs from an earlier store, if any.
func LedgerOf(g *game.Game, was lang.Kept) (l Ledger) {
	program := g.Rules.Program
	if program.Cells == 0 && program.Modifiers == nil {
		return l
	}
	v, now, before := narrate.VoiceOf(g), g.Store(), g.Store()
	was.Unpack(before)
	for _, c := range program.Counters {
		if c.Hidden && !g.Over() {
			continue
		}
		counter := Counter{Counter: c, Name: lang.Label(c.ID)}
		for _, owners := range v.Owners(c) {
			cell := program.Cell(c, owners)
			value := lang.Value(now[cell])
			counter.Tallies = append(counter.Tallies, Tally{
				Owners: owners, Whose: whose(g, c, owners), Value: value,
				Text: g.Engine.Machine().Show(c.Type, value), Changed: now[cell] != before[cell],
			})
		}
		l.Counters = append(l.Counters, counter)
	}
	for _, deck := range program.Decks {
		l.Decks = append(l.Decks, deckOf(deck, now))
	}
	l.Modifiers = v.Modifiers()
	return l
}

// whose names a counter's owners.
func whose(g *game.Game, c *lang.Counter, owners [2]lang.Value) string {
	var all []string
	for i, of := range c.Per {
		all = append(all, memberName(g, of, owners[i]))
	}
	return strings.Join(all, "/")
}

// memberName is a member's name, as short as a list wants it.
func memberName(g *game.Game, of lang.Type, member lang.Value) string {
	v := narrate.VoiceOf(g)
	switch {
	case g.Rules.Program.Members(of) != nil:
	case of == lang.Area:
		return v.ShortArea(board.Area(member))
	case of == lang.Side:
		return names.Capital(v.Side(board.Side(member)))
	case of == lang.Planet:
		return v.Tile(board.Planet(member)).Title
	}
	return names.Title(v.MemberID(of, member))
}

func cardName(deck *lang.Deck, card uint8) string {
	return names.Title(deck.Faces[deck.Cards[card]].ID)
}

func deckOf(deck *lang.Deck, store *lang.Store) Deck {
	d := Deck{Deck: deck, Name: lang.Label(deck.ID), Left: deck.Left(store)}
	for id := lang.Discards; int(id) < len(deck.Piles); id++ {
		pile := Pile{Name: lang.Noun(deck.Piles[id])}
		for _, layer := range deck.Layers(store, id) {
			for card := range narrate.Seen(deck, layer, id).All() {
				pile.Cards = append(pile.Cards, cardName(deck, card))
			}
		}
		d.Piles = append(d.Piles, pile)
	}
	return d
}
