package dialogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// order is one of the player's while it is drafted. The game does not change until it is given whole.
type order struct {
	rules.WholeOrder
	d        *Dialogue
	trial    *game.Game   // on which drafts are tried
	proposal []rules.Part // what Enter fills in, until the player has changed anything
	empty    bool         // the proposal is to give it with nothing in it, rather than to drop it
	touched  bool
	earlier  [][]rules.Part // the drafts before this one, for undo
	odds     []Span         // of the draft's attack, once worked out
	to       board.Area     // where a move sends the next unit
}

// The keys of a form's lines. They leave h for a hint, u for undo, and 0 and z for the lines that every form has.
const (
	digitMarks  = "123456789"
	letterMarks = "abcdefgijklmnopqrstvwxyABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func mark(options []Option, marks string) []Option {
	for i := range options[:min(len(options), len(marks))] {
		options[i].Mark = marks[i : i+1]
	}
	return options
}

func (d *Dialogue) newOrder(token rules.Token) *order {
	o := &order{WholeOrder: rules.WholeOrder{Token: token}, d: d, trial: d.Game.Fork()}
	if token.Kind == rules.ResearchOrder {
		o.Parts = []rules.Part{rules.DrawCards{}}
	}
	if proposed := d.proposedOrder(token); proposed.Token == token {
		o.proposal = o.unforced(proposed.Parts)
		o.empty = len(o.proposal) == 0
	}
	o.aim()
	return o
}

// unforced is as much of a proposal as needs no forced mining, which only the player may call for (P5).
func (o *order) unforced(parts []rules.Part) (kept []rules.Part) {
	for _, part := range parts {
		if more := append(slices.Clip(kept), part); !forces(part) && o.try(more) == nil {
			kept = more
		}
	}
	return kept
}

func (d *Dialogue) askOwnOrder(token rules.Token) error { return d.Ask(d.newOrder(token).prompt) }

// try leaves the trial game with the order open, and some parts made.
func (o *order) try(parts []rules.Part) error {
	o.trial.Restore(new(o.d.Game.State()))
	return (&rules.WholeOrder{Token: o.Token, Parts: parts}).Draft(&o.trial.Engine)
}

// drafted is the table with the draft made. It holds until the next try.
func (o *order) drafted() rules.Table {
	_ = o.try(o.Parts) // they were tried as they were chosen
	return o.trial.Table()
}

// preview is the game with the draft made, and a build paid for.
func (o *order) preview() *game.Game {
	o.drafted()
	g := o.trial.Fork()
	if o.Kind == rules.BuildOrder {
		paid := o.paid()
		g.Own.Workers, g.Purse = paid.Own.Workers, paid.Purse
	}
	return g
}

// reason is why the order cannot have some parts, or "".
func (o *order) reason(parts []rules.Part) rules.Reason {
	if refusal, ok := errors.AsType[*rules.Refusal](o.try(parts)); ok {
		return refusal.Reason
	}
	return ""
}

// set changes the draft, if the rules allow that.
func (o *order) set(parts []rules.Part) error {
	err := o.try(parts)
	if err == nil {
		o.earlier = append(o.earlier, o.Parts)
		o.Parts, o.touched, o.odds = parts, true, nil
	}
	return err
}

// undo takes back the last change to the draft.
func (o *order) undo() error {
	last := len(o.earlier) - 1
	o.Parts, o.earlier, o.odds = o.earlier[last], o.earlier[:last], nil
	o.touched = last > 0
	return nil
}

func (o *order) with(parts ...rules.Part) []rules.Part { return slices.Concat(o.Parts, parts) }

// partTest picks out some parts of an order.
type partTest func(rules.Part) bool

func (o *order) without(these partTest) []rules.Part {
	return slices.DeleteFunc(slices.Clone(o.Parts), these)
}

func (o *order) count(these partTest) int { return len(o.Parts) - len(o.without(these)) }

// tally is a line that counts parts in. Choosing it adds one, and when no more may come takes them all out.
// more is the draft with one more, or why there can be none.
func (o *order) tally(line Option, these partTest, more []rules.Part, reason rules.Reason) Option {
	d, n := o.d, o.count(these)
	add := func() error {
		if reason != "" {
			return d.Voice.Refuse(reason)
		}
		return o.set(more)
	}
	if n == 0 && reason != "" {
		about := line.About
		d.bar(&line, reason)
		if !d.style.Lines { // what it is for tells whether it is worth saving up for
			line.About = strings.TrimSpace(line.About + " " + about)
		}
	}
	line.Choose = func() error {
		if n > 0 && reason != "" {
			return o.set(o.without(these))
		}
		return add()
	}
	line.Adjust = func(by int) error {
		if by > 0 {
			return add()
		}
		for i, part := range slices.Backward(o.Parts) {
			if these(part) {
				return o.set(slices.Delete(slices.Clone(o.Parts), i, i+1))
			}
		}
		return nil
	}
	return line
}

func (o *order) propose() error {
	defer o.aim()
	return o.set(o.proposal)
}

func (o *order) prompt() Prompt {
	d := o.d
	p := Prompt{Kind: Form, Title: names.Capital(d.Voice.Token(o.Token))}
	var steady int // the lines that keep their numbers
	if o.Kind == rules.MoveOrder {
		steady = o.marches(&p)
	} else {
		steady = o.purchases(&p)
	}
	p.add(Option{ID: "nothing", Label: "Do nothing…", Mark: "0", Choose: o.askIdle})
	if o.Kind != rules.ResearchOrder { // whose trial has drawn cards that the player must not see yet
		p.Preview = o.preview()
	}
	switch {
	case !o.touched && len(o.proposal) > 0:
		p.Accept = accept("propose", o.propose)
	case len(o.Parts) == 0:
		p.Accept = accept("do nothing", o.askIdle)
	default:
		p.Accept = accept("give the order", d.gives(&rules.WholeOrder{Token: o.Token, Parts: o.Parts}))
	}
	if o.touched && len(o.proposal) > 0 {
		p.offer(Other, "propose", "propose", o.propose)
	}
	if len(o.Parts) > 0 {
		p.offer(Clear, "clear", "clear", func() error { return o.set(nil) })
	}
	if d.style.Lines {
		o.speak(&p, steady)
		return p
	}
	if len(o.earlier) > 0 {
		p.offer(Undo, "take back the last change", "", o.undo)
	}
	d.offerHint(&p)
	return p
}

// speak has a form read out once, and after each answer only what has changed. A line may choose several things.
func (o *order) speak(p *Prompt, steady int) {
	p.Before = []string{p.Title + "."}
	for i, line := range p.Options[:steady] {
		if line.Barred != "" {
			line.About = ""
		}
		if o.Kind == rules.MoveOrder { // what is barred changes with the area
			line.Barred = ""
		}
		p.Before = append(p.Before, strings.TrimSpace(numbered([]Option{line}, i+1)+" "+line.About))
	}
	var said []string
	for _, span := range p.Message {
		said = append(said, span.Text)
	}
	p.Line = fmt.Sprintf("%s %s Also: %s Give numbers, or type clear or cancel. Enter to %s.",
		o.summary(), strings.Join(said, ""), numbered(p.Options[steady:], steady+1), p.Accept.Label)
	options, usual := p.Options, p.Accept.Do
	p.read = func(line notation.Line) error {
		if line.Blank() {
			return usual()
		}
		picked, err := pick(options, line)
		if err != nil {
			return err
		}
		was, depth := *o, o.d.Depth()
		for _, i := range picked {
			now := o.prompt().Options
			if i >= len(now) || o.d.Depth() != depth {
				break
			}
			if err := now[i].Press(); err != nil {
				*o = was
				return err
			}
		}
		return nil
	}
}

// summary says what the draft has.
func (o *order) summary() string {
	var said []string
	for _, part := range o.Parts {
		said = append(said, o.d.partText(part))
	}
	if said == nil {
		return "Nothing is chosen."
	}
	return "Chosen: " + strings.Join(said, "; ") + "."
}

func (d *Dialogue) partText(part rules.Part) string {
	v := d.Voice
	switch p := part.(type) {
	case *rules.Recruit:
		return v.Unit(p.Unit) + " in " + v.ShortArea(p.To)
	case *rules.March:
		return v.Unit(p.Unit) + " from " + v.ShortArea(p.From) + " to " + v.ShortArea(p.To)
	case *rules.MoveBase:
		return d.say("your {base} to %s", v.ShortArea(p.To))
	}
	return d.wareLine(part).Label
}

// askIdle offers the ways to do nothing with an order.
func (o *order) askIdle() error {
	d := o.d
	p := Prompt{Title: "Do nothing?", Options: []Option{d.dropLine(o.Planet.Place())}}
	if d.Voice.Worked() && o.Kind != rules.ResearchOrder {
		empty := d.gives(&rules.WholeOrder{Token: o.Token})
		p.add(option("Give it empty", "It does nothing, and draws no event card.", empty))
		if o.empty {
			p.Default = 1
		}
	}
	return d.ask(p)
}
