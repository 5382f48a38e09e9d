package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// paper is an action card that the player has drawn, as far as they have read it out.
type paper struct {
	play game.Play
	luck game.Stated
}

func (d *Dialogue) readsPaperOrders() bool {
	return d.Prefs.PaperCards && d.Voice.HasDeck() && !d.OnScreen()
}

func (d *Dialogue) drawCard() error {
	if d.readsPaperOrders() {
		return d.askOrder(paper{})
	}
	return d.move(&rules.Draw{})
}

// askOrder reads a paper card's orders, one at a time or all in a line.
func (d *Dialogue) askOrder(c paper) error {
	v, given := d.Voice, c.play.Card.Orders[:c.play.Card.Count]
	if len(given) == min(v.Deck.Orders, len(v.Factions)) {
		return d.askLetter(c)
	}
	const line = "%s Then draw a card and type its orders, as in: %s {builds}. Enter draws one for you."
	p := Prompt{
		Title: "Your card", Message: message(fmt.Sprintf("Order %d on the card you drew:", len(given)+1)),
		Before: d.beforeOrder(), Line: d.say(line, d.yourOrder(), v.Faction(v.Sides.First()).Title), read: d.readOrders,
	}
	for f := range board.Faction(len(v.Factions)) {
		if slices.ContainsFunc(given, func(o board.Order) bool { return o.Faction == f }) {
			continue
		}
		for task := range board.Task(len(board.TaskNames)) {
			next, order := c, board.Order{Faction: f, Task: task}
			next.play.Card.Orders[len(given)] = order
			next.play.Card.Count++
			p.add(option(v.Order(order), "", func() error { return d.askOrder(next) }))
		}
	}
	other := option("No further order", "", func() error { return d.askLetter(c) })
	if len(given) == 0 {
		other = option("By its printed number", "For a card of this pack's own deck.", d.asksCommand("draw card="))
	}
	other.Mark = "0"
	p.add(other)
	return d.ask(p)
}

// readOrders takes a card's number, or its orders as they are said: "red builds and blue attacks".
func (d *Dialogue) readOrders(answer notation.Line) error {
	v := d.Voice
	if answer.Blank() {
		return d.move(&rules.Draw{})
	}
	if i := slices.IndexFunc(v.Deck.Cards, func(c rules.ActionCard) bool { return c.ID == answer.String() }); i >= 0 {
		return d.move(&rules.Draw{Card: i, Stated: true})
	}
	orders := lexicon{}
	for _, f := range v.Factions {
		for _, task := range board.TaskNames {
			for _, said := range []string{task, d.say("{" + task + "}"), d.say("{" + task + "s}")} {
				orders[names.Fold(f.Title+" "+said)] = f.ID + ":" + task
				orders[names.Fold(f.ID+" "+said)] = f.ID + ":" + task
			}
		}
	}
	answer.Words = orders.join(answer.Words)
	typed, err := d.parse(before(answer, "card"))
	if err != nil {
		return err
	}
	return d.askLetter(paper{*typed.Move.(*game.Play), typed.Luck})
}

// builds tells whether a card has an invader build, and that invader is of some sort.
func (d *Dialogue) builds(card board.Card, sort func(board.Side) bool) bool {
	return slices.ContainsFunc(card.Orders[:card.Count], func(o board.Order) bool {
		side := d.Voice.SideOf(o.Faction)
		return o.Task == board.Build && side.Invades() && sort(side)
	})
}

// usesLetter tells whether a level that a side has, or one of its morphs, offers a choice (B2, B5, B7).
func (d *Dialogue) usesLetter(side board.Side) bool {
	f := d.Voice.Faction(side)
	offersChoice := func(l factions.Level) bool { return len(l.Units) > 1 }
	for i, b := range f.Buildings {
		if slices.ContainsFunc(b.Levels[:d.Voice.Seats[side].Levels[i]], offersChoice) {
			return true
		}
	}
	morphs := slices.Concat(f.EarlyMorphs, f.LateMorphs)
	return slices.ContainsFunc(morphs, func(m factions.Morph) bool { return len(m.Into) > 1 })
}

func (d *Dialogue) askLetter(c paper) error {
	letters := d.Voice.Deck.Letters
	d.memory.unasked = 0
	if c.play.HasLetter || letters < 2 || !d.builds(c.play.Card, d.usesLetter) {
		d.memory.unasked++
		return d.askBuildings(c)
	}
	p := Prompt{Title: "Your card", Message: message("Which letter does it bear?")}
	p.Line = "Its letter? Enter leaves it to chance."
	for letter := range board.Letter(letters) {
		next := c
		next.play.Card.Letter, next.play.HasLetter = letter, true
		p.add(lettered("Letter", letter.String(), func() error { return d.askBuildings(next) }))
	}
	p.read = orElse(p.Options, func() error { return d.askBuildings(c) })
	return d.ask(p)
}

func lettered(what, letter string, choose func() error) Option {
	small := strings.ToLower(letter)
	return Option{Label: what + " " + letter, ID: small, Mark: small, Choose: choose}
}

func (d *Dialogue) askBuildings(c paper) error {
	v, given := d.Voice, c.play.Card.Buildings
	usesThem := func(side board.Side) bool { return v.Faction(side).Producers == factions.CardBuildings }
	if given.Len() == v.Deck.Buildings || !d.builds(c.play.Card, usesThem) {
		d.memory.unasked++
		return d.playPaper(c)
	}
	p := Prompt{
		Title:   "Your card",
		Message: message(d.say("Which is its {building} letter %d of %d?", given.Len()+1, v.Deck.Buildings)),
		Line:    d.say("Its {building} letters? Enter leaves that to chance."),
	}
	for b := range (board.FirstN[board.Building](v.Deck.Choices) &^ given).All() {
		next := c
		next.play.Card.Buildings.Add(b)
		p.add(lettered(d.say("{Building}"), b.Letter(), func() error { return d.askBuildings(next) }))
	}
	p.read = func(answer notation.Line) error {
		next := c
		named, err := pick(p.Options, words(letters(answer)...))
		for _, i := range named {
			next.play.Card.Buildings.Add(board.Building(i))
		}
		if err != nil {
			return err
		}
		if len(named) > 0 && next.play.Card.Buildings.Len() != v.Deck.Buildings || answer.Options != nil {
			return d.refuse("a card bears %d different {building} letters; give them all", v.Deck.Buildings)
		}
		return d.playPaper(next)
	}
	return d.ask(p)
}

// playPaper plays a paper card. One that matches a card still in the deck is that card, so the deck stays true.
func (d *Dialogue) playPaper(c paper) error {
	command := game.Command{Move: &c.play, Luck: d.own(c.luck)}
	deck, read := d.Voice.Drawable(), c.play.Card
	for i, card := range d.Voice.Deck.Cards {
		sameLetter := !c.play.HasLetter || card.Letter == read.Letter
		sameBuildings := read.Buildings == 0 || card.Buildings == read.Buildings
		if deck.Has(i) && card.Count == read.Count && card.Orders == read.Orders && sameLetter && sameBuildings {
			command.Move = &rules.Draw{Card: i, Stated: true}
			break
		}
	}
	return d.apply(command, d.tell)
}
