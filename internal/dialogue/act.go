package dialogue

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/lang"
)

// mayAct tells whether the pack gives the player actions, and this is a moment for one.
func (d *Dialogue) mayAct() bool {
	return d.Voice.Program.Actions != nil && d.ahead().Table().Pending() == rules.WhichOrder
}

// choosing is the player's legal actions in a game, narrowed one choice at a time.
type choosing struct {
	d *Dialogue
	g *game.Game
}

// askAction offers each action that has a legal move.
func (d *Dialogue) askAction() error {
	c := choosing{d, d.ahead()}
	if err := c.g.Table().Ready(); err != nil {
		return err
	}
	var moves []lang.Move
	for _, m := range c.g.Engine.Legal() {
		if act, ok := m.(rules.Act); ok {
			moves = append(moves, act.Move)
		}
	}
	if moves == nil {
		_, fault := c.g.Engine.Machine().Legal(nil)
		return cmp.Or[error](fault, &rules.Refusal{What: "you have no action to take now", Fix: "go on with the game"})
	}
	p := Prompt{Title: "Your actions"}
	for _, group := range groups(moves, func(m lang.Move) int { return m.Action }) {
		id := c.action(group).ID
		o := c.line(id, group)
		if len(group) > 1 {
			o.Label = names.Title(id) + "…"
		}
		p.add(o)
	}
	return d.ask(p)
}

// groups parts moves, which Legal lists in order, wherever a key changes.
func groups[K comparable](moves []lang.Move, key func(lang.Move) K) (all [][]lang.Move) {
	for i, m := range moves {
		if i == 0 || key(m) != key(moves[i-1]) {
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
	text, _ := c.g.Engine.Machine().Describe(moves[0])
	o := Option{ID: id, Label: names.Printable(text), Value: faint(c.cost(moves))}
	o.Choose = func() error {
		if len(moves) > 1 {
			return c.askChoice(moves)
		}
		return c.d.afterTurning(c.d.moves(rules.Act{Move: moves[0]}))
	}
	return o
}

// askChoice asks for the first choice in which some moves differ.
func (c choosing) askChoice(moves []lang.Move) error {
	a, i := c.action(moves), 0
	for moves[0].Choices[i] == moves[len(moves)-1].Choices[i] {
		i++
	}
	of := a.Choices[i].Type.Member()
	p := Prompt{Title: fmt.Sprintf("%s: which %s?", names.Title(a.ID), lang.Noun(a.Names[i]))}
	for _, group := range groups(moves, func(m lang.Move) lang.Value { return m.Choices[i] }) {
		member := group[0].Choices[i]
		o := c.line(c.g.Table().MemberID(of, member), group)
		if len(group) == 1 {
			o.About = o.Label
		}
		o.Label = memberName(c.g, of, member)
		p.add(o)
	}
	return c.d.ask(p)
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
		least, most := slices.Min(prices[i]), slices.Max(prices[i])
		switch name := lang.Noun(cost.Counter.ID); {
		case cost.Args[0].Secret:
			parts = append(parts, "some "+name)
		case least < most:
			parts = append(parts, fmt.Sprintf("%d to %d %s", least, most, name))
		case most != 0:
			parts = append(parts, fmt.Sprint(most, " ", name))
		}
	}
	if parts == nil {
		return ""
	}
	return "costs " + names.And(parts)
}
