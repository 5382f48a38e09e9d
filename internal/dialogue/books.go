package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
)

// Holding is one kind of thing that the program keeps for the player. It has no Title if this game has none.
type Holding struct {
	Title string
	Brief string   // a few words, for a screen's foot; "" if there is nothing to say
	Lines []string // whole sentences
}

// Books is the player's side off the board, in the tracked seat.
type Books struct {
	Orders, Means, Workers, Army, Buildings, Modules, Transports, Technologies, Hand, Clock Holding
}

// All is the holdings that the game has.
func (b Books) All() []Holding {
	all := []Holding{
		b.Orders, b.Means, b.Workers, b.Army, b.Buildings, b.Modules, b.Transports, b.Technologies, b.Hand, b.Clock,
	}
	return slices.DeleteFunc(all, func(h Holding) bool { return h.Title == "" })
}

// Entries is the books as a text to read.
func (b Books) Entries() (entries []narrate.Entry) {
	for _, h := range b.All() {
		entries = append(entries, narrate.Entry{Role: narrate.Heading, Text: h.Title + ":"})
		for _, line := range h.Lines {
			entries = append(entries, narrate.Entry{Role: narrate.Note, Text: line})
		}
	}
	return entries
}

// BooksOf is empty unless the program keeps the player's side.
func BooksOf(v narrate.Voice) (b Books) {
	if !v.Tracked() {
		return b
	}
	b.Means, b.Army, b.Buildings, b.Clock = meansOf(v), armyOf(v), buildingsOf(v), clockOf(v)
	if v.Worked() {
		b.Orders, b.Workers, b.Hand = ordersOf(v), workersOf(v), handOf(v)
		b.Modules, b.Transports, b.Technologies = modulesOf(v), transportsOf(v), technologiesOf(v)
	}
	return b
}

// listing is a holding of some named things.
func listing(title string, things []string) Holding {
	return Holding{title, strings.Join(things, ", "), []string{names.Capital(cmp.Or(names.And(things), "none")) + "."}}
}

// symbols is a cost as the board writes yields.
func symbols(b *rules.Book, cost board.Cost) string {
	var amounts []string
	for r, resource := range b.Resources {
		if cost[r] > 0 {
			amounts = append(amounts, fmt.Sprint(cost[r], resource.Symbol))
		}
	}
	return cmp.Or(strings.Join(amounts, " "), "0")
}

func ordersOf(v narrate.Voice) Holding {
	var waiting []string
	for i := range v.Own.Plan.Waiting().All() {
		waiting = append(waiting, v.Token(v.Own.Plan.Tokens[i]))
	}
	return listing("Planned orders", waiting)
}

func meansOf(v narrate.Voice) Holding {
	h := Holding{"To spend", symbols(v.Book, v.Means()), []string{names.Capital(v.CostText(v.Means())) + "."}}
	if v.Worked() {
		cards := append([]string{"your permanent cards"}, names.Each(v.Cards.All(), v.Area)...)
		h.Lines = append(h.Lines, "It comes each round from "+names.And(cards)+", and is not banked.")
	}
	return h
}

func workersOf(v narrate.Voice) Holding {
	w := &v.Own.Workers
	const line = "%d of your %d are free. Each resource that you spend takes one, until the {regroup}."
	return Holding{"Workers", fmt.Sprint(w.Pool, "/", w.Total()), []string{v.Say(line, w.Pool, w.Total())}}
}

func armyOf(v narrate.Voice) Holding {
	var garrisons []string
	for a := range v.Garrisons(board.Player).All() {
		garrisons = append(garrisons, v.ShortArea(a)+": "+v.Group(v.Garrison(a))+".")
	}
	if garrisons == nil {
		return listing("Army", nil)
	}
	return Holding{Title: "Army", Lines: garrisons}
}

func buildingsOf(v narrate.Voice) Holding {
	var levels []string
	for i, b := range v.Faction(board.Player).Buildings {
		levels = append(levels, fmt.Sprint(b.Title, " ", v.Seats[board.Player].Levels[i]))
	}
	h := listing(v.Say("{Buildings}"), levels)
	h.Lines = append(h.Lines, v.Say("An order {builds} up to %s.", v.Words.Count(v.BuildLimit(false), "unit")))
	return h
}

func modulesOf(v narrate.Voice) Holding {
	var owned []string
	for id, module := range v.Kit().Modules {
		if n := v.Modules(rules.ModuleID(id)); n > 1 {
			owned = append(owned, fmt.Sprint(n, " ", module.Title))
		} else if n == 1 {
			owned = append(owned, module.Title)
		}
	}
	return listing("Modules", owned)
}

func transportsOf(v narrate.Voice) Holding {
	var routes []string
	for from := range v.Planets.All() {
		for to := range (v.Transports(from) &^ board.FirstN[board.Planet](int(from))).All() {
			routes = append(routes, v.Tile(from).Title+" to "+v.Tile(to).Title)
		}
	}
	return listing("Transports", routes)
}

func technologiesOf(v narrate.Voice) Holding {
	title := func(id rules.TechnologyID) string { return v.Kit().Technologies[id].Title }
	return listing("Technologies", names.Each(v.Own.Technologies.All(), title))
}

// handOf is brief by each card's best values, with a plus for each reinforcement.
func handOf(v narrate.Voice) Holding {
	piles, kit := &v.Own.Piles, v.Kit()
	h := Holding{Title: "Hand"}
	var values []string
	for c := range (piles.Hand & kit.Standard).All() {
		best := kit.Cards[c].Minor
		if faces := kit.Cards[c].Faces; faces != nil {
			best = faces[0].Hand
		}
		values = append(values, fmt.Sprint(best.Attack, "/", best.Health))
	}
	values = append(values, strings.Repeat("+", (piles.Hand&^kit.Standard).Len()))
	h.Brief = cmp.Or(strings.TrimSpace(strings.Join(values, " ")), "empty")
	for c := range piles.Hand.All() {
		h.Lines = append(h.Lines, names.Capital(v.CombatCard(c))+".")
	}
	const counts = "You hold %d, and keep %d at the {regroup}. The deck has %d, and the discards %d."
	h.Lines = append(h.Lines, v.Say(counts, piles.Hand.Len(), kit.HandLimit, piles.Deck().Len(), piles.Discards.Len()))
	return h
}

func clockOf(v narrate.Voice) Holding {
	h := Holding{Title: "The clock", Lines: []string{v.EndsSoFar()}}
	if events := &v.Own.Events; events.Kept {
		safe := 0
		for _, stage := range v.Clock.Stages {
			if stage.Cards&v.Clock.Ends != 0 {
				break
			}
			safe += stage.Dealt
		}
		h.Brief = fmt.Sprint(events.Drawn)
		const drawn = "You have drawn %d of %d event cards. %s is not among the first %d."
		h.Lines = append(h.Lines, fmt.Sprintf(drawn, events.Drawn, v.Clock.Size, v.Credits.EndCard, safe))
	}
	return h
}

// showBooks reads the player's side out, or has the front end show it.
func (d *Dialogue) showBooks() error {
	entries := BooksOf(d.Voice).Entries()
	d.hear(entries)
	if d.style.Show != nil {
		d.style.Show("Your side", entries)
	}
	return nil
}
