package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules/event"
)

// diceCup asks for the total of the player's own dice.
type diceCup struct {
	*play
	throw  event.Throw
	total  int // so far
	rolled func(total int)
}

func (d *diceCup) keys() []binding {
	return slices.Concat(
		[]binding{keyDigits.reads("the total", d.digit)},
		when(d.total > 0, keyEnter.does("done", d.submit), keyErase.does("erase", func() { d.total = 0 })),
		[]binding{d.back()})
}

// digit needs no Enter once no further digit could follow.
func (d *diceCup) digit(pressed string) {
	n, _ := strconv.Atoi(pressed)
	if d.total = 10*d.total + n; 10*d.total > d.throw.Dice.Max() {
		d.submit()
	}
}

func (d *diceCup) submit() {
	total, dice := d.total, d.throw.Dice
	if d.total = 0; total < dice.Min() || total > dice.Max() {
		d.failed(fmt.Errorf("%s cannot roll %d; type %d to %d", dice, total, dice.Min(), dice.Max()))
		return
	}
	d.pop()
	d.rolled(total)
}

func (d *diceCup) view(w, h int) []string {
	return d.stage()(w, h, func(w, _ int) []string {
		typed := either(d.total > 0, strconv.Itoa(d.total), "")
		return append([]string{d.look.rule("Your dice", w)}, paragraphs(w, "Roll "+d.Throw(d.throw)+".", "Total: "+d.look.title.Render(typed+"_"),
			d.look.dim.Render(either(d.total > 0, "Type the next digit, or press enter.", "It is taken as you type it, with no enter.")))...)
	})
}

// askOrder reads a paper card, a key to each thing on it: first its orders.
func (p *play) askOrder(m game.Play) {
	given := m.Card.Orders[:m.Card.Count]
	if len(given) == min(p.Deck.Orders, len(p.Factions)) {
		p.askLetter(m)
		return
	}
	var items []item
	for f := range board.Faction(len(p.Factions)) {
		for task := range board.Task(len(board.TaskNames)) {
			if !slices.ContainsFunc(given, func(o board.Order) bool { return o.Faction == f }) {
				next := m
				next.Card.Orders[len(given)] = board.Order{Faction: f, Task: task}
				next.Card.Count++
				items = append(items, item{label: p.Order(next.Card.Orders[len(given)]), do: func() { p.askOrder(next) }})
			}
		}
	}
	other := item{label: "No further order", mark: "0", do: func() { p.askLetter(m) }}
	if len(given) == 0 {
		other.label, other.about = "By its printed number", "For a card of this pack's own deck."
		other.do = func() { p.command("draw card=") }
	}
	p.choose("Your card", fmt.Sprintf("Order %d on the card you drew:", len(given)+1), append(items, other)...)
}

func (p *play) askLetter(m game.Play) {
	if p.Deck.Letters < 2 {
		p.askBuildings(m)
		return
	}
	var items []item
	for letter := range board.Letter(p.Deck.Letters) {
		next := m
		next.Card.Letter, next.HasLetter = letter, true
		items = append(items, item{label: "Letter " + letter.String(), mark: strings.ToLower(letter.String()), do: func() { p.askBuildings(next) }})
	}
	p.choose("Your card", "Which letter does it bear?", items...)
}

func (p *play) askBuildings(m game.Play) {
	if m.Card.Buildings.Len() == p.Deck.Buildings {
		p.move(&m)
		return
	}
	var items []item
	for b := range (board.FirstN[board.Building](p.Deck.Choices) &^ m.Card.Buildings).All() {
		next := m
		next.Card.Buildings.Add(b)
		items = append(items, item{label: p.Say("{Building} %s", b.Letter()), mark: strings.ToLower(b.Letter()), do: func() { p.askBuildings(next) }})
	}
	p.choose("Your card", p.Say("Which is its {building} letter %d of %d?", m.Card.Buildings.Len()+1, p.Deck.Buildings), items...)
}
