package packs

import (
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules"
)

func (c *compiler) compileDeck() {
	file := &c.file.Deck
	c.Deck = rules.Deck{Letters: file.Letters, Orders: file.Orders, Buildings: file.Buildings}
	for i, f := range c.Factions {
		c.Deck.Choices = max(c.Deck.Choices, len(f.Buildings))
		if f.Producers == factions.CardBuildings && file.Buildings == 0 {
			c.Add(c.file.Factions[i].Value.Key("production"),
				"%s builds by the card, and cards bear no buildings; set deck.buildings", f.ID)
		}
	}
	if file.Buildings > c.Deck.Choices {
		c.Add(file.Key("buildings"), "cards bear %d building letters, and no faction has that many buildings; lower it",
			file.Buildings)
	}
	for _, e := range file.Cards {
		if e.ID == "full" || e.ID == "empty" {
			c.Add(e.At, "a card cannot be called %s, which scripts use; rename it", e.ID)
		}
		if len(e.Value.Orders) == 0 && !e.Value.Do.Given() {
			c.Add(e.At, `%s does nothing; give it orders = ["FACTION:ORDER"], or steps under do`, e.Value.At)
		}
		card := rules.ActionCard{ID: e.ID, Card: c.card(&e.Value), Source: e.Value.Source}
		if deck := e.Table().Table(); deck.Has("source") && !e.Value.Has("source") {
			card.Source = statedSource(deck.Key("source"))
		}
		c.Deck.Cards = append(c.Deck.Cards, card)
	}
	hasSteps := func(e tomlfile.Entry[cardFile]) bool { return e.Value.Do.Given() }
	if len(file.Cards) > 0 && !c.file.Turn.Given() && !slices.ContainsFunc(file.Cards, hasSteps) {
		c.checkAllAreOrdered()
	}
}

// checkAllAreOrdered reports an invader that no card names: in the deck, if that was written after the faction.
func (c *compiler) checkAllAreOrdered() {
	ordered := make([]bool, len(c.Factions))
	for _, card := range c.Deck.Cards {
		for _, o := range card.Orders[:card.Count] {
			ordered[o.Faction] = true
		}
	}
	cards := c.file.Deck.Cards[len(c.file.Deck.Cards)-1].Table()
	for i, f := range c.file.Factions {
		where := f.Value.At
		if !c.Factions[i].Invades || ordered[i] || !where.Given() {
			continue
		}
		if cards.CompareFiles(where) > 0 {
			where = cards
		}
		c.Add(where, `no card gives %s an order; add cards such as { orders = ["%[1]s:attack"] } to [deck.cards]`, f.ID)
	}
}

func (c *compiler) card(file *cardFile) (card board.Card) {
	for _, written := range file.Orders {
		o, ok := c.order(written)
		sameFaction := func(other board.Order) bool { return other.Faction == o.Faction }
		switch {
		case !ok:
		case slices.ContainsFunc(card.Orders[:card.Count], sameFaction):
			c.Add(written.At, "the card gives %s two orders; give each faction one (T2)", c.Factions[o.Faction].ID)
		default:
			card.Orders[card.Count] = o
			card.Count++
		}
	}
	if len(file.Orders) > c.Deck.Orders {
		c.Against(c.file.Deck.Latest("orders"), file.Key("orders"),
			"the card has more than %d orders; list fewer, or raise deck.orders", c.Deck.Orders)
	}
	if letter, ok := letterIn(file.Letter, c.Deck.Letters); ok {
		card.Letter = board.Letter(letter)
	} else {
		c.Against(c.file.Deck.Latest("letters"), file.Letter.At,
			"%s is not one of the deck's letters; use %s, or raise deck.letters",
			capitals(file.Letter), names.Or(firstLetters(c.Deck.Letters)))
	}
	if len(file.Orders)+len(file.Buildings) > 0 { // one with only steps of its own need bear none
		card.Buildings = c.cardBuildings(file)
	}
	return card
}

func (c *compiler) order(written ref) (board.Order, bool) {
	faction, task, parted := strings.Cut(written.ID, ":")
	switch {
	case !parted:
		c.Add(written.At, `%s is not an order; write it as "FACTION:ORDER", with a colon`, names.Quote(written.ID))
		return board.Order{}, false
	case strings.Contains(task, ":"):
		c.Add(written.At, `there are several orders in one pair of quotes; write ["FACTION:ORDER", "FACTION:ORDER"]`)
		return board.Order{}, false
	}
	f, known := c.find(c.factions, ref{ID: strings.TrimRight(faction, "-"), At: written.At})
	task = strings.TrimLeft(task, "-")
	t := slices.Index(board.TaskNames, task)
	if t < 0 {
		c.Unknown("order", ref{ID: task, At: written.At}, board.TaskNames)
	}
	return board.Order{Faction: board.Faction(f), Task: board.Task(t)}, known && t >= 0
}

func (c *compiler) cardBuildings(file *cardFile) (buildings board.Buildings) {
	for _, name := range file.Buildings {
		b, ok := letterIn(name, c.Deck.Choices)
		if !ok {
			c.Add(name.At, "%s is not a building's letter; use %s, each in its own quotes",
				capitals(name), names.Or(firstLetters(c.Deck.Choices)))
			return 0
		}
		buildings.Add(board.Building(b))
	}
	if want := c.Deck.Buildings; buildings.Len() != want {
		fix := "take them out"
		if want > 0 {
			fix = `write them as buildings = ["` + strings.Join(firstLetters(want), `", "`) + `"]`
		}
		c.Against(c.file.Deck.Latest("buildings"), file.Key("buildings"),
			"the card bears %s, and deck.buildings asks for %d; %s, or change deck.buildings",
			names.Count(buildings.Len(), "building letter", "different building letters"), want, fix)
	}
	return buildings
}

// letterIn reads one of the first so many letters of the alphabet.
func letterIn(name ref, letters int) (int, bool) {
	i := slices.Index(firstLetters(letters), strings.ToUpper(name.ID))
	return i, i >= 0
}

func firstLetters(n int) []string { return strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:max(1, n)], "") }

func capitals(letter ref) string { return names.Quote(strings.ToUpper(letter.ID)) }
