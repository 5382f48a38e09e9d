package packs

import (
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/event"
	"invader/internal/names"
	"invader/paths"
	"invader/rules"
)

func (c *compiler) compilePlanets() {
	g := &c.file.Galaxy
	c.Deal = paths.Deal{Planets: g.Planets, Points: g.Points, GroundPoints: g.GroundPoints}
	problems := len(c.Problems)
	for i := range c.file.Planets {
		e := &c.file.Planets[i]
		tile := paths.Tile{ID: e.ID, Title: nameOf(e, e.Value.Name).Title, Slots: e.Value.Slots, Dealt: e.Value.Dealt, Source: e.Value.Source}
		for _, area := range numbered(c, "area", e.Value.Areas) {
			site := paths.Site{Limit: uint8(area.Limit), Admits: area.Only}
			if yield, ok := c.find(c.resources, area.Yields); ok {
				site.Yield, site.Amount = event.Resource(yield), uint8(area.Amount)
			}
			if area.Only == 0 {
				c.Add(area.Key("only"), "an area must admit some unit; use ground, flying or both")
			}
			tile.Sites, tile.Source = append(tile.Sites, site), credit(tile.Source, area.Source)
		}
		if c.Tiles = append(c.Tiles, tile); tile.Dealt {
			c.Deal.Pool = append(c.Deal.Pool, event.Tile(i))
		}
	}
	if len(c.Problems) == problems && len(c.Tiles) > 0 {
		c.checkDeal()
	}
}

func (c *compiler) compileDeck() {
	file := &c.file.Deck
	c.Deck = rules.Deck{Letters: file.Letters, Orders: file.Orders, Buildings: file.Buildings, Source: file.Source}
	for i := range c.Factions {
		f := &c.Factions[i]
		c.Deck.Choices = max(c.Deck.Choices, len(f.Buildings))
		if f.Producers == factions.CardBuildings && file.Buildings == 0 {
			c.Add(c.file.Factions[i].Value.Key("production"), "%s builds by the card, and cards bear no buildings; set deck.buildings", f.ID)
		}
	}
	if file.Buildings > c.Deck.Choices {
		c.Add(file.Key("buildings"), "cards bear %d building letters, and no faction has that many buildings; lower it", file.Buildings)
	}
	ordered := make([]bool, len(c.Factions))
	for i := range file.Cards {
		e := &file.Cards[i]
		if e.ID == "full" || e.ID == "empty" {
			c.Add(e.At, "a card cannot be called %s, which scripts use; rename it", e.ID)
		}
		card := rules.ActionCard{ID: e.ID, Card: c.card(&e.Value), Source: e.Value.Source}
		for _, o := range card.Orders[:card.Count] {
			ordered[o.Faction] = true
		}
		c.Deck.Cards, c.Deck.Source = append(c.Deck.Cards, card), credit(c.Deck.Source, card.Source)
	}
	for i, f := range c.file.Factions {
		if f.Value.Invades && !ordered[i] && len(file.Cards) > 0 {
			c.Add(f.Value.At, `no card gives %s an order; add cards such as { orders = ["%[1]s:attack"] } to [deck.cards]`, f.ID)
		}
	}
}

func (c *compiler) card(file *cardFile) (card event.Card) {
	for _, o := range file.Orders {
		faction, task, parted := strings.Cut(o.ID, ":")
		if !parted {
			c.Add(o.At, `%s is not an order; write it as "FACTION:ORDER"`, names.Quote(o.ID))
			continue
		}
		f, known := c.find(c.factions, ref{ID: strings.TrimRight(faction, "-"), At: o.At})
		t := slices.Index(event.TaskNames, strings.TrimLeft(task, "-"))
		switch {
		case t < 0:
			c.Unknown("order", ref{ID: task, At: o.At}, event.TaskNames)
		case slices.ContainsFunc(card.Orders[:card.Count], func(o event.Order) bool { return known && int(o.Faction) == f }):
			c.Add(o.At, "the card gives %s two orders; give each faction one (T2)", faction)
		case known:
			card.Orders[card.Count] = event.Order{Faction: event.Faction(f), Task: event.Task(t)}
			card.Count++
		}
	}
	if len(file.Orders) > c.Deck.Orders {
		c.Add(file.Key("orders"), "the card has more than %d orders; list fewer, or raise deck.orders", c.Deck.Orders)
	}
	card.Letter = event.Letter(c.letter(file.Letter, c.Deck.Letters))
	problems := len(c.Problems)
	for _, b := range file.Buildings {
		card.Buildings.Add(event.Building(c.letter(b, c.Deck.Choices)))
	}
	if card.Buildings.Len() != c.Deck.Buildings && len(c.Problems) == problems {
		c.Add(file.Key("buildings"), "the card bears %d different building letters; give it %d, as deck.buildings says", card.Buildings.Len(), c.Deck.Buildings)
	}
	return card
}

func (c *compiler) letter(name ref, letters int) int {
	if len(name.ID) == 1 && int(name.ID[0]-'a') < letters {
		return int(name.ID[0] - 'a')
	}
	c.Add(name.At, "%s is not one of the letters; use A to %s", names.Quote(name.ID), event.Letter(max(1, letters)-1))
	return 0
}
