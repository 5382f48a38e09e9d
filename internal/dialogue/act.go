package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/lang"
)

// mayAct tells whether the pack gives the player actions, and this is a moment for one.
func (d *Dialogue) mayAct() bool {
	return d.Voice.Program.Actions != nil && d.ahead().Table().Pending() == rules.WhichOrder
}

// knowsAll tells whether the whole game is played here, so that no table can differ from it.
func (d *Dialogue) knowsAll() bool {
	program := d.Voice.Program
	return !d.Voice.HasBoard() && program.Actions != nil && program.Questions == nil
}

// choosing is the player's legal actions in a game, narrowed one choice at a time.
type choosing struct {
	d *Dialogue
	g *game.Game
}

// askAction lists the actions.
func (d *Dialogue) askAction() error {
	c := choosing{d, d.ahead()}
	if err := c.g.Table().Ready(); err != nil {
		return err
	}
	return d.ask(Prompt{Title: "Your actions", Options: c.actions()})
}

// offerActions adds the pack's actions to the turn. With no board they are the game, so they are its options.
func (d *Dialogue) offerActions(p *Prompt) {
	const label = "take one of your actions"
	if d.Voice.HasBoard() {
		p.offer(Act, label, "your actions", d.askAction)
		key := Span{Text: string(Act), Tone: Key}
		p.Message = append(p.Message, faint(" For your actions, press "), key, faint("."))
		p.Before = append(p.Before, "Type act for your actions.")
		return
	}
	p.offer(Act, label, "", d.askAction)
	p.Accept = accept("end turn", p.Accept.Do)
	p.Options = choosing{d, d.ahead()}.actions()
	var open []string
	for i, o := range p.Options {
		if o.Barred == "" {
			open = append(open, fmt.Sprint(i+1, " ", o.ID))
		}
	}
	p.Before = append(p.Before, LedgerOf(d.Game, "").gauges()...)
	p.Message = []Span{faint("To end your turn, press "), {Text: string(Enter), Tone: Key}, faint(".")}
	p.Line = "You may: " + strings.Join(open, ", ") + ". Type one, or act for their costs. Enter ends your turn."
	if open == nil {
		p.Message[0] = strong("You can do no more. Press ")
		p.Line = "You can do no more; act says why. Enter ends your turn."
	}
	turn := *p
	p.read = func(line notation.Line) error {
		named := slices.ContainsFunc(turn.Options, func(o Option) bool { return o.ID == line.Verb() })
		_, numbered := number(line.Verb(), 1, len(turn.Options))
		switch {
		case named && !line.Rest().Blank():
			return d.Command(before(line, string(Act)))
		case numbered:
			return pickOne(turn.Options, line)
		}
		return d.answer(turn, line)
	}
}

// actions is an option for each of the pack's actions, in an order that holds all game.
func (c choosing) actions() (options []Option) {
	byAction := make([][]lang.Move, len(c.g.Rules.Program.Actions))
	for _, m := range c.g.Engine.Legal() {
		if act, ok := m.(rules.Act); ok {
			byAction[act.Action] = append(byAction[act.Action], act.Move)
		}
	}
	for i, moves := range byAction {
		id := c.g.Rules.Program.Actions[i].ID
		if moves == nil {
			options = append(options, c.barred(id, i))
			continue
		}
		o := c.line(id, moves)
		if len(moves) > 1 {
			o.Label = names.Title(id) + "…"
		}
		options = append(options, o)
	}
	return options
}

// barred stands for an action that has no legal move. While one action's rule fails, no other has any.
func (c choosing) barred(id string, action int) Option {
	m := c.g.Engine.Machine()
	_, why := m.Legal(nil)
	why = cmp.Or(why, m.Hindrance(action), error(&rules.Refusal{What: "that is not possible now"}))
	text, _, _ := strings.Cut(names.Printable(why.Error()), "; ") // what follows is advice
	return Option{
		ID: id, Label: names.Title(id), Barred: text, About: names.Capital(strings.TrimSuffix(text, ".")) + ".",
		Value: faint("not now"), Choose: func() error { return why },
	}
}

// groups parts moves, which Legal lists in order, wherever a choice changes.
func groups(moves []lang.Move, choice int) (all [][]lang.Move) {
	for i, m := range moves {
		if i == 0 || m.Choices[choice] != moves[i-1].Choices[choice] {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], m)
	}
	return all
}

func (c choosing) action(moves []lang.Move) *lang.Action {
	return c.g.Rules.Program.Actions[moves[0].Action]
}

// line stands for some moves of one action. It plays the only one, or asks which.
func (c choosing) line(id string, moves []lang.Move) Option {
	m := c.g.Engine.Machine()
	text, _ := m.Describe(moves[0])
	o := Option{ID: id, Label: names.Printable(text), Value: faint(c.cost(moves))}
	hint := m.Hint(moves[0])
	if !slices.ContainsFunc(moves, func(other lang.Move) bool { return m.Hint(other) != hint }) {
		o.About = names.Printable(hint)
	}
	o.Choose = func() error {
		if len(moves) > 1 {
			return c.askChoice(moves)
		}
		return c.d.act(rules.Act{Move: moves[0]})
	}
	return o
}

// act plays one of the pack's actions.
func (d *Dialogue) act(m rules.Move) error {
	if d.Voice.Program.Map != nil { // who acts has seen on the map what is unread, and wants their result
		d.List.Seen = len(d.List.Entries)
	}
	return d.afterTurning(d.moves(m))
}

// askChoice asks for the first choice in which some moves differ.
func (c choosing) askChoice(moves []lang.Move) error {
	a, i := c.action(moves), 0
	title := names.Title(a.ID)
	for ; moves[0].Choices[i] == moves[len(moves)-1].Choices[i]; i++ {
		title += ", " + memberName(c.g, a.Choices[i].Type.Member(), moves[0].Choices[i])
	}
	of := a.Choices[i].Type.Member()
	p := Prompt{Title: fmt.Sprintf("%s: which %s?", title, c.g.Rules.Program.ChoiceNoun(a, i))}
	for _, group := range groups(moves, i) {
		member := group[0].Choices[i]
		o, name := c.line(c.g.Table().MemberID(of, member), group), memberName(c.g, of, member)
		switch {
		case len(group) > 1:
			o.Label = name + "…"
		case !strings.Contains(o.Label, name):
			o.Label = name
		}
		o.Areas = whereabouts(c.g, of, member)
		p.add(o)
	}
	return c.d.ask(p)
}

// whereabouts is the area of a map that a member is, or those that it stands in.
func whereabouts(g *game.Game, of lang.Type, member lang.Value) (areas board.Areas) {
	program := g.Rules.Program
	if of == lang.Area {
		return board.OnlyIf(board.Area(member), program.Map != nil)
	}
	for _, c := range program.Counters {
		if c.Stands() && !c.Hidden && slices.Equal(c.Per, []lang.Type{of}) {
			areas.Add(board.Area(g.Store()[program.Cell(c, [2]lang.Value{member})]))
		}
	}
	return areas
}

// cost is what some moves of one action cost, from the least to the most.
func (c choosing) cost(moves []lang.Move) string {
	costs := c.action(moves).Costs
	prices := make([][]lang.Value, len(costs))
	for _, m := range moves {
		_, each := c.g.Engine.Machine().Describe(m)
		for i, price := range each {
			prices[i] = append(prices[i], price)
		}
	}
	var parts []string
	for i, cost := range costs {
		switch least, most := slices.Min(prices[i]), slices.Max(prices[i]); {
		case cost.Args[0].Secret:
			parts = append(parts, "some "+lang.Noun(cost.Counter.ID))
		case least < most:
			parts = append(parts, fmt.Sprint(least, " to ", cost.Counter.Amount(most)))
		case most != 0:
			parts = append(parts, cost.Counter.Amount(most))
		}
	}
	return strings.Join(parts, ", ")
}
