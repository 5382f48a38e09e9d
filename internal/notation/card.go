package notation

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
)

var drawSyntax = spec("draw", "[card=ID]", "Draws an action card, or that one, and resolves it.", func(r *reader) rules.Move {
	m := &rules.Draw{}
	if id, ok := r.value("card"); ok {
		m.Card, m.Stated = r.find("card", id, r.cardIDs()), true
	}
	return m
})

func (r *reader) cardIDs() []string {
	return ids(r.Deck.Cards, func(c *rules.ActionCard) string { return c.ID })
}

func spellDraw(g *game.Game, m *rules.Draw) string {
	if m.Stated {
		return "draw card=" + g.Rules.Deck.Cards[m.Card].ID
	}
	return "draw"
}

var cardSyntax = spec("card", "FACTION:ORDER [FACTION:ORDER] [letter=A] [buildings=A,C]",
	"Resolves the stated card and leaves the deck alone.", parseCard)

func parseCard(r *reader) rules.Move {
	m := &game.Play{}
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

func spellPlay(g *game.Game, m *game.Play) string {
	text := "card"
	for _, o := range m.Card.Orders[:m.Card.Count] {
		text += " " + g.Rules.Factions[o.Faction].ID + ":" + o.Task.String()
	}
	if m.HasLetter {
		text += option("letter", m.Card.Letter.String())
	}
	return text + option("buildings", SpellBuildings(m.Card.Buildings))
}
