package tui

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// operation is one that stands on the table, and whose it is.
type operation struct {
	side board.Side
	*headquarters.Operation
}

// operationsAt lists those that stand beside some planets.
func operationsAt(t *headquarters.Headquarters, planets board.Planets) (all []operation) {
	if t == nil {
		return nil
	}
	for side := range t.Sides.All() {
		for op := range event.Operations.All() {
			if o := &t.Corps[side].Ops[op]; o.Out() && planets.Has(o.At) {
				all = append(all, operation{side, o})
			}
		}
	}
	return all
}

// operationTag is an operation's owner and kind.
func (s *scene) operationTag(o operation) string {
	return s.emblem(o.side) + s.pieces(o.At.Place(), o.side).Render(s.Mission(o.Mission))
}

// operationRows is a row for each operation beside a planet, or one row of their tags.
func (s *scene) operationRows(p board.Planet, tagged bool, w int) (rows []string) {
	all := operationsAt(s.HQ, board.Only(p))
	if tagged && len(all) > 1 {
		row := s.lead(p.Place()) + s.bad.Render(signOperation)
		for _, o := range all {
			row += " " + s.operationTag(o)
		}
		return []string{row}
	}
	for _, o := range all {
		rows = append(rows, s.operationRow(o, w))
	}
	return rows
}

// operationRow is an operation with its target, the cards until it acts, and its units.
func (s *scene) operationRow(o operation, w int) string {
	text := s.lead(o.At.Place()) + s.bad.Render(signOperation) + " " + s.operationTag(o)
	if a, ok := o.Target.Area(); ok {
		text += s.dim.Render(fmt.Sprint(" →", s.Number(a)))
	} else if far, ok := o.Target.Planet(); ok {
		text += s.dim.Render(" →" + shorten(s.Tile(far).Title, max(stump, w/5)))
	}
	if o.Due > 0 {
		text += s.dim.Render(fmt.Sprintf(" (%d)", max(1, o.Due-s.Played)))
	}
	units := o.Units.DearestFirst()
	if who := " " + s.force(units.Units(), w-width(text)-1); width(text+who) <= w {
		text += s.pieces(o.At.Place(), o.side).Render(who)
	}
	return text
}

// markers is what headquarters have on an area: an operation's aim, and a captive.
func (s *scene) markers(a board.Area) (text string) {
	if s.HQ == nil {
		return ""
	}
	for side := range s.Sides.All() {
		corps := &s.HQ.Corps[side]
		if slices.ContainsFunc(corps.Ops[:], func(o headquarters.Operation) bool { return o.Out() && o.Target == a.Place() }) {
			text += s.side(s.Table, side).Bold(true).Render(signTarget) + " "
		}
		if corps.Captive == a.Place() {
			text += s.side(s.Table, board.Player).Render(signCaptive) + " "
		}
	}
	return text
}

// alert is how sure an invader is of the player.
func (s *scene) alert(side board.Side) string {
	level := s.HQ.Corps[side].Alert
	return either(level == headquarters.Hunting, s.bad, either(level == headquarters.Calm, s.dim, s.accent)).Render(repeat("!", int(level)) + level.String())
}

// counterOperations lists the operations on the table, each with what the player can do about it.
func (p *play) counterOperations() {
	var items []item
	for _, o := range operationsAt(p.HQ, p.Planets) {
		it := item{label: p.scene().emblem(o.side) + " " + p.Operation(o.side, o.Operation), about: p.Counter(o.Mission)}
		it.do = func() { p.inform(p.Say("You have no {units} within reach of it.")) }
		for reach := range p.HQ.Interceptions {
			if reach.Side == o.side && reach.Op == o.Mission.Op() {
				it.value, it.do = p.look.good.Render("in reach"), func() { p.intercept(reach) }
			}
		}
		items = append(items, it)
	}
	p.choose("Intercept which operation?", "It takes one of your orders.", items...).stage = p.alone(p.Name)
}

// intercept asks from where and with what, and shows the odds before the player commits.
func (p *play) intercept(reach headquarters.Interception) {
	p.pickArea("Intercept from", reach.Areas, func(a board.Area) {
		strike := &headquarters.Intercept{Side: reach.Side, Op: reach.Op, From: a}
		if reach.Units.Len() == 0 {
			p.move(strike)
			return
		}
		army := *p.Garrison(a)
		m := p.army(names.Capital(p.Mission(reach.Op)), a, p.Limit(a), combat.Player, reach.Units.DearestFirst(), &army)
		m.commits("intercept", &army, func(army board.Force) {
			p.engage(strike, func() {
				if army.Len() == 0 || army.Sorted() == p.Battle.Players().Sorted() {
					p.answerBattle()
					return
				}
				p.exec(notation.SpellMove(p.game, &rules.Muster{Units: army}), func([]narrate.Entry) { p.answerBattle() })
			})
		})
	})
}
