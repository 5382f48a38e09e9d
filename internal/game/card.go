package game

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

// Draw draws an action card, or the stated one, and resolves it.
type Draw struct {
	Card   int
	Stated bool
}

var drawSyntax = spec("draw", "[card=ID]", "Draws an action card, or that one, and resolves it.", func(r *reader) Move {
	m := &Draw{}
	if id, ok := r.value("card"); ok {
		m.Card, m.Stated = r.find("card", id, r.cardIDs()), true
	}
	return m
})

func (r *reader) cardIDs() []string {
	return ids(r.Deck.Cards, func(c *rules.ActionCard) string { return c.ID })
}

// Text implements Move.
func (m *Draw) Text(g *Game) string {
	if m.Stated {
		return "draw card=" + g.Rules.Deck.Cards[m.Card].ID
	}
	return "draw"
}

func (m *Draw) apply(g *Game) error {
	e := &g.engine
	if err := e.Ready(); err != nil {
		return err
	}
	deck := e.Drawable()
	if m.Stated && !deck.Has(m.Card) {
		return e.Words.Refuse("card %s has been drawn since the last shuffle; the deck holds %s", e.Deck.Cards[m.Card].ID, spellDeck(e.Table, &deck, ", "))
	}
	g.nextCard()
	card := deck.Pick(&g.Luck.Cards)
	if m.Stated {
		card = m.Card
	} else if g.Recording {
		g.exact = &Draw{card, true}
	}
	e.Draw(card)
	return nil
}

// nextCard gives the coming card its own luck.
func (g *Game) nextCard() { g.Luck.Key(g.Played+1, g.decider.stated.Salt) }

// Play resolves a stated card and leaves the deck alone. A letter or buildings
// that are left out come from the seed.
type Play struct {
	Card      board.Card
	HasLetter bool
}

var cardSyntax = spec("card", "FACTION:ORDER [FACTION:ORDER] [letter=A] [buildings=A,C]",
	"Resolves the stated card and leaves the deck alone.", parseCard)

func parseCard(r *reader) Move {
	m := &Play{}
	c := &m.Card
	var known []string
	for _, faction := range r.factionIDs() {
		for _, task := range board.TaskNames {
			known = append(known, faction+":"+task)
		}
	}
	for c.Count == 0 || r.more() && int(c.Count) < r.Deck.Orders {
		word := r.word("an order", known)
		name, task, ok := strings.Cut(word, ":")
		if !ok {
			r.fail("%s is not an order; write FACTION:ORDER, as in %s", names.Quote(word), known[0])
		}
		order := board.Order{Faction: r.faction(name), Task: board.Task(r.find("order", task, board.TaskNames))}
		if slices.ContainsFunc(c.Orders[:c.Count], func(o board.Order) bool { return o.Faction == order.Faction }) {
			r.fail("a card gives %s only one order (T2); use two `card` commands", name)
		}
		c.Orders[c.Count] = order
		c.Count++
	}
	r.want(known)
	if letter, ok := r.value("letter"); ok {
		c.Letter, m.HasLetter = board.Letter(r.find("letter", letter, letters(r.Deck.Letters))), true
	}
	buildings := r.values("buildings")
	for _, letter := range buildings {
		c.Buildings.Add(board.Building(r.find("{building} letter", letter, letters(r.Deck.Choices))))
	}
	if buildings != nil && (len(buildings) != r.Deck.Buildings || c.Buildings.Len() != len(buildings)) {
		r.fail("a card bears %d different {building} letters; write buildings=%s", r.Deck.Buildings, SpellBuildings(board.FirstN[board.Building](r.Deck.Buildings)))
	}
	return m
}

func letters(n int) []string {
	return spellAll(board.FirstN[board.Letter](n), func(l board.Letter) string { return strings.ToLower(l.String()) })
}

// SpellBuildings writes a card's building letters, as in "A,C".
func SpellBuildings(set board.Buildings) string {
	return strings.Join(spellAll(set, board.Building.Letter), ",")
}

// Text implements Move.
func (m *Play) Text(g *Game) string {
	text := "card"
	for _, o := range m.Card.Orders[:m.Card.Count] {
		text += " " + g.Rules.Factions[o.Faction].ID + ":" + o.Task.String()
	}
	if m.HasLetter {
		text += option("letter", m.Card.Letter.String())
	}
	return text + option("buildings", SpellBuildings(m.Card.Buildings))
}

func (m *Play) apply(g *Game) error {
	e := &g.engine
	if err := e.Ready(); err != nil {
		return err
	}
	g.nextCard()
	card := m.Card
	if letter := board.Letter(g.Luck.Cards.Intn(e.Deck.Letters)); !m.HasLetter {
		card.Letter = letter
	}
	for card.Buildings.Len() < e.Deck.Buildings {
		card.Buildings.Add(board.Building(g.Luck.Cards.Intn(e.Deck.Choices)))
	}
	if g.Recording {
		g.exact = &Play{card, true}
	}
	e.Resolve(&card)
	return nil
}
