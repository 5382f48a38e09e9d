package dialogue

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
)

// Holding is one kind of thing that the program keeps for the player.
type Holding struct {
	Title string
	Brief string // a few words; "" if the player has none, or the game has no such thing
	Short string // fewer, for a list that may grow long
}

// Books is the player's side off the board, in brief.
type Books struct{ Means, Workers, Hand, Modules, Technologies, Orders Holding }

// BooksOf is empty unless the program keeps the player's side.
func BooksOf(v narrate.Voice) (b Books) {
	if v.Tracked() {
		b.Means = Holding{Title: "To spend", Brief: symbols(v.Book, v.Means())}
	}
	if !v.Worked() {
		return b
	}
	own := &v.Own
	if own.Workers.Pool == 0 { // whatever the cards could still yield
		b.Means.Brief = "0"
	}
	technology := func(id rules.TechnologyID) string { return v.Kit().Technologies[id].Title }
	order := func(i uint8) string { return v.Token(own.Plan.Tokens[i]) }
	b.Workers = Holding{Title: "Workers", Brief: fmt.Sprint(own.Workers.Pool, "/", own.Workers.Total())}
	b.Hand, b.Modules = Holding{Title: "Hand", Brief: briefHand(v)}, modulesOf(v)
	known := names.Each(own.Technologies.All(), technology)
	b.Technologies = Holding{Title: "Technologies", Brief: strings.Join(known, ", ")}
	if known != nil {
		b.Technologies.Short = names.Count(len(known), "tech", "techs")
	}
	if waiting := names.Each(own.Plan.Waiting().All(), order); !v.Over() {
		b.Orders = Holding{Title: "Orders to come", Brief: strings.Join(waiting, ", ")}
	}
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

// modulesOf is short by the capitals of each name of several words.
func modulesOf(v narrate.Voice) Holding {
	var owned, short []string
	minor := func(r rune) bool { return !unicode.IsUpper(r) && r != '&' }
	for id, module := range v.Kit().Modules {
		n, count, initials := v.Modules(rules.ModuleID(id)), "", module.Title
		if n > 1 {
			count = fmt.Sprint(n, " ")
		}
		if strings.Contains(initials, " ") {
			initials = strings.ReplaceAll(initials, " and ", "&")
			initials = strings.Join(strings.FieldsFunc(initials, minor), "")
		}
		if n > 0 {
			owned, short = append(owned, count+module.Title), append(short, count+cmp.Or(initials, module.Title))
		}
	}
	return Holding{"Modules", strings.Join(owned, ", "), strings.Join(short, ", ")}
}

// briefHand is the best values of each standard card, and a plus for each reinforcement.
func briefHand(v narrate.Voice) string {
	hand, kit := v.Own.Piles.Hand, v.Kit()
	var values []string
	for c := range (hand & kit.Standard).All() {
		best := v.CardBest(c)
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
		d.aloud(line)
		entries = append(entries, title("· "+line))
	}
	if d.style.Show != nil {
		d.style.Show("Your side", entries)
	}
	return nil
}
