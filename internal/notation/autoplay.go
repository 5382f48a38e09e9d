package notation

import (
	"fmt"
	"strings"

	"invader/internal/game"
	"invader/rules"
)

var autoplayMoves = []syntax[rules.Move]{
	spec("autoplay", "[N] [skill=steady|random] [cards=ID,…]", "The simulated player goes on for N cards, or to the end.", parseAutoplay),
}

func parseAutoplay(r *reader) rules.Move {
	m := &game.Autoplay{}
	if r.more() {
		m.Cards = r.number("the number of cards", 1, game.MaxAutoplay)
	}
	if name, ok := r.value("skill"); ok {
		m.Skill = game.Skill(game.Skills[r.find("skill", name, game.Skills)])
	}
	known := r.cardIDs()
	for _, id := range r.values("cards") {
		m.Drawn = append(m.Drawn, r.find("card", id, known))
	}
	return m
}

func spellAutoplay(g *game.Game, m *game.Autoplay) string {
	text := "autoplay"
	if m.Cards > 0 {
		text += fmt.Sprint(" ", m.Cards)
	}
	cards := ids(m.Drawn, func(card *int) string { return g.Rules.Deck.Cards[*card].ID })
	return text + option("skill", string(m.Skill)) + option("cards", strings.Join(cards, ","))
}
