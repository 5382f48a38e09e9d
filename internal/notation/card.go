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
	if !r.HasDeck() {
		return m
	}
	stated := r.values("card")
	if len(r.Program.Decks) == 0 {
		r.value("card")
	}
	if stated != nil && (stated[0] != anyCard || slices.Contains(r.cardIDs(), anyCard)) {
		if !slices.Contains(r.cardIDs(), stated[0]) && slices.Contains(r.ownCardIDs(), stated[0]) {
			r.fail("the first card of a `draw` is the action card; to leave that to luck, write card=%s,%s",
				anyCard, stated[0])
		}
		m.Card, m.Stated = r.find("card", stated[0], r.cardIDs()), true
	}
	return m
}

// anyCard leaves the action card to luck, where the cards after it are stated.
const anyCard = "any"

// ownCards reads the stated cards of the pack's own decks.
func (r *reader) ownCards(m rules.Move) []string {
	_, draws := m.(*rules.Draw)
	if len(r.Program.Decks) == 0 {
		if draws && !r.HasDeck() && r.line.Values("card") != nil {
			r.lacks("cards to state")
		}
		return nil
	}
	cards := r.values("card")
	if draws && r.HasDeck() && cards != nil {
		return cards[1:]
	}
	return cards
}

func parseAutoplay(r *reader) rules.Move {
	m := &game.Autoplay{}
	if r.more() {
		m.Cards = r.number("the number of cards", 1, game.MaxAutoplay)
	}
	if name, ok := r.value("skill"); ok {
		m.Skill = game.Skill(game.Skills[r.find("skill", name, game.Skills)])
	}
	if !r.HasDeck() && r.line.Values("cards") != nil {
		r.fail("this game has no action deck; state the cards of its own decks with card=")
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
