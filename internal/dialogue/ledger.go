package dialogue

import (
	"slices"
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
	Map       []Site   // by area, if the pack has a map of its own
	Key       []Sign   // to that map
}

// Counter is one counter's value for each of its owners.
type Counter struct {
	*lang.Counter
	Name    string
	Tallies []Tally
	OnMap   bool // the map shows it
	Carried bool // and does so beside each owner's figure
}

// Tally is one value of a counter.
type Tally struct {
	Owners  [2]lang.Value
	Whose   string // "" if the counter has no owners
	Value   lang.Value
	Text    string
	Changed bool // by the last command
	Dire    bool // it is near a value that loses the game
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
	if program.Cells == 0 && program.Modifiers == nil && program.Map == nil {
		return l
	}
	v, now, before := narrate.VoiceOf(g), g.Store(), g.Store()
	was.Unpack(before)
	for _, c := range program.Counters {
		if c.Hidden && !g.Over() {
			continue
		}
		counter := Counter{Counter: c, Name: lang.Label(c.ID), Carried: carried(program, c)}
		counter.OnMap = program.Map != nil && (counter.Carried || c.Stands() || slices.Contains(c.Per, lang.Area))
		for _, owners := range v.Owners(c) {
			cell := program.Cell(c, owners)
			value := lang.Value(now[cell])
			counter.Tallies = append(counter.Tallies, Tally{
				Owners: owners, Whose: whose(g, c, owners), Value: value,
				Text: g.Engine.Machine().Show(c.Type, value), Changed: now[cell] != before[cell],
				Dire: dire(program, c, value),
			})
		}
		l.Counters = append(l.Counters, counter)
	}
	for _, deck := range program.Decks {
		l.Decks = append(l.Decks, deckOf(program, deck, now))
	}
	l.Modifiers = v.Modifiers()
	if program.Map != nil {
		l.survey(program)
	}
	return l
}

// dire tells whether a defeat compares a counter with a number, and the counter has come within two of that.
func dire(p *lang.Program, c *lang.Counter, value lang.Value) bool {
	near := func(e *lang.Expr) bool {
		if e.Op < lang.Equal || e.Op > lang.AtLeast || e.Args[0].Op != lang.Read || e.Args[1].Op != lang.Const {
			return false
		}
		away := func(from lang.Value) lang.Value { return max(from-e.Args[1].N, e.Args[1].N-from) }
		return e.Args[0].Counter == c && c.Type == lang.Number && away(value) <= 2 && away(value) < away(c.Start)
	}
	return c.Per == nil && slices.ContainsFunc(p.Endings, func(e *lang.Ending) bool {
		return !e.Won && e.If.Find(near) != nil
	})
}

// gauges says the counters that have no owner, in at most one line.
func (l Ledger) gauges() []string {
	var parts []string
	for _, c := range l.Counters {
		if c.Per == nil && !c.Option {
			parts = append(parts, c.Name+" "+c.Tallies[0].Text)
		}
	}
	if parts == nil {
		return nil
	}
	return []string{strings.Join(parts, ", ") + "."}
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
	case v.Program.Members(of) != nil:
		return v.Program.Title(v.MemberID(of, member))
	case of == lang.Area:
		return v.ShortArea(board.Area(member))
	case of == lang.Side:
		return names.Capital(v.Side(board.Side(member)))
	case of == lang.Planet:
		return v.Tile(board.Planet(member)).Title
	}
	return names.Title(v.MemberID(of, member))
}

func cardName(p *lang.Program, deck *lang.Deck, card uint8) string {
	return p.Title(deck.Faces[deck.Cards[card]].ID)
}

func deckOf(p *lang.Program, deck *lang.Deck, store *lang.Store) Deck {
	d := Deck{Deck: deck, Name: lang.Label(deck.ID), Left: deck.Left(store)}
	for id := lang.Discards; int(id) < len(deck.Piles); id++ {
		pile := Pile{Name: lang.Noun(deck.Piles[id])}
		for _, layer := range deck.Layers(store, id) {
			for card := range narrate.Seen(deck, layer, id).All() {
				pile.Cards = append(pile.Cards, cardName(p, deck, card))
			}
		}
		d.Piles = append(d.Piles, pile)
	}
	return d
}
