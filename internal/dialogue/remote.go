package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/lang"
)

// Aside gives the answer of a second front end, which is shown what that answer has to show.
func (d *Dialogue) Aside(theirs Style, answer func() error) error {
	own := d.style
	defer func() { d.style = own }()
	d.style.Show, d.style.ShowLog, d.style.Explain = theirs.Show, theirs.ShowLog, theirs.Explain
	return answer()
}

// Offered is the open question's actions, with its Accept. Over a game, undo is among them at any question.
func (d *Dialogue) Offered(p Prompt) []Action {
	p.Actions = slices.Clone(p.Actions)
	if p.Accept.Do != nil {
		p.Actions = slices.Insert(p.Actions, 0, p.Accept)
	}
	undoes := func(a Action) bool { return a.Verb == Undo }
	inPlay := d.Game != nil && p.Galaxy == nil && (p.Backdrop == Board || p.Backdrop == Alone && d.settingUp == nil)
	if inPlay && d.Session.History.CanUndo() && !slices.ContainsFunc(p.Actions, undoes) {
		p.offer(Undo, "undo", "undo", func() error { return d.retrace(Undo) })
	}
	return p.Actions
}

// askWhere is the actions that do nothing until they have asked for a place.
var askWhere = []Verb{Attack, Take, Base, Deplete, Correct}

// ActionsAt is what the open question lets the player do at a place, each with that place given.
func (d *Dialogue) ActionsAt(id string) (here []Action) {
	offered, place := d.Prompt().Actions, d.PlaceOf(id)
	find := func(verb Verb) int { return slices.IndexFunc(offered, func(a Action) bool { return a.Verb == verb }) }
	for _, verb := range askWhere {
		if find(verb) < 0 || place == board.Nowhere {
			continue
		}
		asked := d.peek(offered[find(verb)])
		if at := slices.IndexFunc(asked.Options, func(o Option) bool { return o.Place == place }); at >= 0 {
			here = append(here, Action{Verb: verb, Label: asked.Title, Do: asked.Options[at].Choose})
		}
	}
	if m := d.Voice.Program.Map; m != nil && find(Act) >= 0 && slices.Contains(m.Areas, id) {
		here = append(here, choosing{d, d.ahead()}.actionsIn(board.Area(slices.Index(m.Areas, id)))...)
	}
	return here
}

// actionsIn is the legal moves that concern an area of the pack's own map. Each one's Brief is its cost and effect.
func (c choosing) actionsIn(area board.Area) (here []Action) {
	for i, m := range c.g.Engine.Legal() {
		if act, ok := m.(rules.Act); ok && c.concerns(act.Move).Has(area) {
			o := c.line("", []lang.Move{act.Move})
			brief := strings.Trim(o.Value.Text+" · "+o.About, " ·")
			here = append(here, Action{Verb(fmt.Sprint(Act, " ", i)), o.Label, brief, o.Choose})
		}
	}
	return here
}

// concerns is where a move's last choice lies, of those that lie anywhere.
func (c choosing) concerns(m lang.Move) (areas board.Areas) {
	for i, choice := range c.action([]lang.Move{m}).Choices {
		areas = cmp.Or(whereabouts(c.g, choice.Type.Member(), m.Choices[i]), areas)
	}
	return areas
}

// peek is the question that an action would open.
func (d *Dialogue) peek(a Action) Prompt {
	open, notice := slices.Clone(d.open), d.Notice
	defer func() { d.open, d.Notice = open, notice }()
	if a.Do() != nil {
		return Prompt{}
	}
	return d.Prompt()
}

// Mark ticks a step or takes its tick away, in any order, and takes the first that is left in hand.
func (c *Checklist) Mark(i int, done bool) {
	if i < 0 || i >= len(c.Entries) || !isStep(c.Entries[i]) {
		return
	}
	delete(c.Done, i)
	if done {
		c.Done[i] = true
	}
	c.At = 0
	c.At = max(0, c.Todo())
}

// SideOf finds the side that an entry is about.
func SideOf(v narrate.Voice, e narrate.Entry) board.Side {
	if e.Side == "" {
		return board.Nobody
	}
	for side := range (v.Sides | board.Only(board.Player)).All() {
		if v.SideID(side) == e.Side {
			return side
		}
	}
	return board.Nobody
}
