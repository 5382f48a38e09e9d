package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
)

// ownTurn fills the turn in, where the program keeps the player's side and waits for a plan or an order.
func (d *Dialogue) ownTurn(p *Prompt) {
	v := d.Voice
	switch pending := v.Pending(); {
	case pending == rules.WhatToPlan:
		d.offerPlan(p)
	case pending != rules.WhichOrder:
		return
	case v.Own.Plan.Fixed:
		d.offerPlanned(p)
	default:
		d.offerKinds(p)
	}
	means := "You have " + v.MeansText() + "."
	if v.Worked() && v.Own.Workers.Pool == 0 {
		means = "You have no free worker, and so nothing to spend."
	}
	p.Before = append(p.Before, means)
	turn := *p
	p.read = func(line notation.Line) error {
		if _, numbered := number(line.String(), 1, len(turn.Options)); numbered {
			return pickOne(turn.Options, line)
		}
		return d.answer(turn, line)
	}
}

// numbered reads options out in one line.
func numbered(options []Option, first int) string {
	var all []string
	for i, o := range options {
		text := fmt.Sprint(first+i, " ", strings.TrimSuffix(o.Label, "…"))
		if o.Value.Text != "" {
			text += " (" + o.Value.Text + ")"
		}
		if o.Barred != "" {
			text += ": " + o.Barred
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ") + "."
}

func keyHint(before string, verb Verb, after string) []Span {
	return []Span{faint(before), {Text: string(verb), Tone: Key}, faint(after)}
}

func (d *Dialogue) orderTitle() string {
	return fmt.Sprintf("Your order %d of %d", d.Voice.Dealt+1, d.Voice.OrdersPerRound)
}

func (d *Dialogue) tokenLine(token rules.Token) Option {
	return Option{ID: d.Voice.TokenID(token), Label: names.Capital(d.Voice.Token(token))}
}

// bar marks a line as not possible, for a reason of the rules'.
func (d *Dialogue) bar(o *Option, reason rules.Reason) {
	o.Barred = d.Voice.Book.Explain(reason)
	o.About = names.Capital(o.Barred) + "."
	o.Choose = func() error { return d.Voice.Refuse(reason) }
}

// briefReasons fit beside an order's name.
var briefReasons = map[rules.Reason]string{
	rules.NothingToBuildWith: "no {unit}", rules.NothingInReach: "out of reach", rules.NoBaseToStudyAt: "no {base}",
}

// offerPlanned lists the orders that wait. Enter opens the first that can be given.
func (d *Dialogue) offerPlanned(p *Prompt) {
	v, plan := d.Voice, &d.Voice.Own.Plan
	for i := range plan.Waiting().All() {
		token := plan.Tokens[i]
		o := d.tokenLine(token)
		o.Choose = func() error { return d.askOwnOrder(token) }
		if next, _ := plan.Next(token.Planet); next != i {
			o.Barred, o.Choose = "later", func() error {
				return d.refuse("%s; give or drop that one", v.Book.Explain(rules.OutOfSequence))
			}
		} else if reason := v.BarOrder(token); reason != "" {
			d.bar(&o, reason)
			o.Choose = func() error { return d.choose(o.Label, o.About, d.dropLine(token.Planet.Place())) }
			if brief, ok := briefReasons[reason]; ok && !d.style.Lines {
				o.Barred = d.say(brief)
			}
		}
		p.add(o)
	}
	first := max(0, slices.IndexFunc(p.Options, func(o Option) bool { return o.Barred == "" }))
	usual := v.Token(plan.Tokens[slices.Collect(plan.Waiting().All())[first]])
	p.Title, p.Default = d.orderTitle(), first
	p.Accept = Action{Verb: Enter, Label: usual, Brief: fmt.Sprint("order ", first+1), Do: p.Options[first].Choose}
	p.Message = keyHint("Choose one, or press ", Enter, ".")
	if p.Options[first].Barred != "" {
		p.Message = keyHint("To drop an order, press ", Enter, ".")
	} else if len(p.Options) == 1 {
		p.Message = keyHint("To open it, press ", Enter, ".")
	}
	p.Line = fmt.Sprintf("%s: %s Give a number, or type the order. Enter for %d.",
		p.Title, numbered(p.Options, 1), first+1)
}

// offerKinds lists the kinds of order, where none is planned. Enter opens the proposed one.
func (d *Dialogue) offerKinds(p *Prompt) {
	v := d.Voice
	for _, kind := range rules.OrderKinds {
		if kind != rules.ResearchOrder || v.Worked() {
			label := [...]string{"", "{Build}", "Move", "{Research}"}[kind]
			p.add(Option{ID: kind.String(), Label: d.say(label), Choose: func() error { return d.askPlanet(kind) }})
		}
	}
	p.add(Option{ID: "pass", Label: "Pass", Choose: d.moves(rules.Pass{})})
	p.Title, p.Message = d.orderTitle(), keyHint("For a proposal, press ", Enter, ".")
	p.Accept = accept("propose", func() error {
		proposed := d.proposedOrder(rules.Token{})
		if proposed.Kind == rules.NoOrder {
			return d.choose(p.Title, "I have no order to propose.", d.dropLine(board.Nowhere))
		}
		o := d.newOrder(proposed.Token)
		return cmp.Or(o.propose(), d.Ask(o.prompt))
	})
	p.Line = p.Title + ": " + numbered(p.Options, 1) + " Give a number, or type the order. Enter proposes one."
}

// askPlanet asks for an unplanned order's planet, if there is a choice.
func (d *Dialogue) askPlanet(kind rules.OrderKind) error {
	v := d.Voice
	var legal, barred []Option
	for token := range v.Tokens {
		o, reason := d.tokenLine(token), v.BarOrder(token)
		switch {
		case token.Kind != kind:
		case reason == "":
			o.Choose = func() error { return d.askOwnOrder(token) }
			legal = append(legal, o)
		case !token.Gold:
			d.bar(&o, reason)
			barred = append(barred, o)
		}
	}
	if len(legal) == 1 {
		return legal[0].Choose()
	}
	return d.choose(d.say("On which {planet}?"), "", append(legal, barred...)...)
}

// dropLine drops a planet's next order (P3).
func (d *Dialogue) dropLine(planet board.Place) Option {
	o := Option{ID: "drop", Label: "Pass", Choose: d.gives(rules.Pass{Planet: planet})}
	if d.Voice.Worked() {
		o.Label, o.About = "Drop the order", "You draw an event card, which brings the end nearer."
	}
	return o
}

// gives is the answer that plays one of the player's own plans or orders.
func (d *Dialogue) gives(m rules.Move) func() error {
	return func() error {
		return d.play(m, func(entries []narrate.Entry) error {
			if d.OnScreen() { // who gives an order has seen on the board what is unread
				d.List.Seen = len(d.List.Entries)
			}
			if d.Voice.Battle.Open {
				return d.engaged(entries)
			}
			return d.tell(entries)
		})
	}
}

// offerOwnMarks offers, with a box, what a real event card may do.
func (d *Dialogue) offerOwnMarks(p *Prompt) {
	if d.OnScreen() || d.Voice.Over() {
		return
	}
	d.offerPoints(p)
	if !d.Voice.Own.Events.Kept {
		d.offerEndCard(p)
	}
}

// ownLines correct the player's side.
func (d *Dialogue) ownLines() (lines []Option) {
	v := d.Voice
	if v.Worked() {
		pool := func(n int) notation.Settable { return &notation.WorkersFact{N: n} }
		lines = append(lines,
			option("Your hand…", "To hold the cards that you really drew.", d.askHand),
			d.numberLine("Free workers", int(v.Own.Workers.Pool), pool))
	}
	return lines
}

// seatLines change what is on the table, and who keeps the books.
func (d *Dialogue) seatLines() []Option {
	if !d.Voice.Tracked() {
		return nil
	}
	box := Option{
		Label: "A board on the table", Value: Switch(!d.OnScreen()),
		About: "With one, each step is a checklist of what to move and pay.",
		Adjust: func(int) error {
			d.Session.History.NoBoard = !d.OnScreen()
			return nil
		},
	}
	const about = "You play your own orders and cards on the board from now on. Only undo brings this seat back."
	leave := option("Keep my own books from now on", about, d.moves(&notation.Set{Fact: notation.SeatFact(false)}))
	return []Option{box, leave}
}
