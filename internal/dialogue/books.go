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

// Holding is one kind of thing that the program keeps for the player.
type Holding struct {
	Title string
	Brief string // a few words; "" if the player has none, or the game has no such thing
}

// Books is the player's side off the board, in brief.
type Books struct{ Means, Workers, Hand, Modules, Technologies, Orders Holding }

// All is the holdings that have something to say.
func (b Books) All() []Holding {
	all := []Holding{b.Means, b.Workers, b.Hand, b.Modules, b.Technologies, b.Orders}
	return slices.DeleteFunc(all, func(h Holding) bool { return h.Brief == "" })
}

// BooksOf is empty unless the program keeps the player's side.
func BooksOf(v narrate.Voice) (b Books) {
	if v.Tracked() {
		b.Means = Holding{"To spend", symbols(v.Book, v.Means())}
	}
	if !v.Worked() {
		return b
	}
	own := &v.Own
	technology := func(id rules.TechnologyID) string { return v.Kit().Technologies[id].Title }
	order := func(i uint8) string { return v.Token(own.Plan.Tokens[i]) }
	b.Workers = Holding{"Workers", fmt.Sprint(own.Workers.Pool, "/", own.Workers.Total())}
	b.Hand, b.Modules = Holding{"Hand", briefHand(v)}, Holding{"Modules", briefModules(v)}
	b.Technologies = Holding{"Technologies", strings.Join(names.Each(own.Technologies.All(), technology), ", ")}
	b.Orders = Holding{"Orders to come", strings.Join(names.Each(own.Plan.Waiting().All(), order), ", ")}
	return b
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

func briefModules(v narrate.Voice) string {
	var owned []string
	for id, module := range v.Kit().Modules {
		if n := v.Modules(rules.ModuleID(id)); n > 1 {
			owned = append(owned, fmt.Sprint(n, " ", module.Title))
		} else if n == 1 {
			owned = append(owned, module.Title)
		}
	}
	return strings.Join(owned, ", ")
}

// briefHand is each standard card's major values, and a plus for each reinforcement.
func briefHand(v narrate.Voice) string {
	hand, kit := v.Own.Piles.Hand, v.Kit()
	var values []string
	for c := range (hand & kit.Standard).All() {
		best := kit.Cards[c].Minor
		if faces := kit.Cards[c].Faces; faces != nil {
			best = faces[0].Hand
		}
		values = append(values, fmt.Sprint(best.Attack, "/", best.Health))
	}
	values = append(values, strings.Repeat("+", (hand&^kit.Standard).Len()))
	return cmp.Or(strings.TrimSpace(strings.Join(values, " ")), "empty")
}

// ShowBooks reads the player's side out in full, or has the front end show it.
func (d *Dialogue) ShowBooks() error {
	v := d.Voice
	lines := append(names.Each(v.Garrisons(board.Player).All(), v.LookAtArea), v.LookAtOwn()...)
	var entries []narrate.Entry
	for _, line := range lines {
		entries = append(entries, title(line))
	}
	d.hear(entries)
	if d.style.Show != nil {
		d.style.Show("Your side", entries)
	}
	return nil
}
