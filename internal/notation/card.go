package notation

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
)

func parseDraw(r *reader) rules.Move {
	m := &rules.Draw{}
	if id, ok := r.value("card"); ok {
		m.Card, m.Stated = r.find("card", id, r.cardIDs()), true
	}
	return m
}

func parseAutoplay(r *reader) rules.Move {
	m := &game.Autoplay{}
	if r.more() {
		m.Cards = r.number("the number of cards", 1, game.MaxAutoplay)
	}
	if name, ok := r.value("skill"); ok {
		m.Skill = game.Skill(game.Skills[r.find("skill", name, game.Skills)])
	}
	m.Drawn = listOption[int](r, "cards", "card", r.cardIDs())
	return m
}

func (r *reader) cardIDs() []string {
	return ids(r.Deck.Cards, func(c rules.ActionCard) string { return c.ID })
}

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
	buildings := listOption[board.Building](r, "buildings", "{building} letter", letters(r.Deck.Choices))
	for _, b := range buildings {
		c.Buildings.Add(b)
	}
	if buildings != nil && (len(buildings) != r.Deck.Buildings || c.Buildings.Len() != len(buildings)) {
		r.fail("a card bears %d different {building} letters; write buildings=%s",
			r.Deck.Buildings, spellBuildings(board.FirstN[board.Building](r.Deck.Buildings)))
	}
	return m
}

func letters(n int) []string {
	return spellAll(board.FirstN[board.Letter](n), func(l board.Letter) string { return strings.ToLower(l.String()) })
}

// spellBuildings writes a card's building letters, as in "A,C".
func spellBuildings(set board.Buildings) string {
	return strings.Join(spellAll(set, board.Building.Letter), ",")
}
