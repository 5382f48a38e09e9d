package dialogue

import (
	"errors"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// attack asks where and with what, and shows the odds before the player commits.
func (d *Dialogue) attack() error {
	v := d.Voice
	return d.askArea(d.say("{Attack}"), v.Invaded(), func(a board.Area) error {
		if v.Occupant(a) == board.Nobody {
			return d.move(&rules.Attack{Area: a})
		}
		draft := d.draft(army{
			area: a, limit: v.Limit(a) + v.Overrun, attacker: combat.Player,
			invader: v.Occupant(a), foes: v.Garrison(a).DearestFirst(),
		})
		return d.askArmy(d.say("{Attack} %s", v.ShortArea(a)), d.say("{attack}"), draft, func(units board.Force) error {
			return d.play(&rules.Attack{Area: a, Units: units}, d.engaged)
		})
	})
}

// engaged follows the player's own attack with the question of how it is settled.
// That hides the checklist, so it carries the steps that come before the fighting.
func (d *Dialogue) engaged(entries []narrate.Entry) error {
	steps := slices.DeleteFunc(slices.Clone(entries), func(e narrate.Entry) bool { return !isStep(e) })
	if err := d.tell(slices.DeleteFunc(slices.Clone(entries), isStep)); err != nil {
		return err
	}
	return d.settle(steps)
}

// Operation is one that stands on the table, and whose it is.
type Operation struct {
	Side board.Side
	Op   *headquarters.Operation
}

// Operations lists those that stand beside some planets.
func Operations(v narrate.Voice, planets board.Planets) (all []Operation) {
	if v.HQ == nil {
		return nil
	}
	for side := range v.Sides.All() {
		for op := range event.Operations.All() {
			if o := &v.HQ.Corps[side].Ops[op]; o.Out() && planets.Has(o.At) {
				all = append(all, Operation{side, o})
			}
		}
	}
	return all
}

// askOperation lists the operations on the table, each with what the player can do about it.
func (d *Dialogue) askOperation() error {
	v := d.Voice
	p := Prompt{Title: "Intercept which operation?", Message: message("It takes one of your orders."), Backdrop: Alone}
	for _, o := range Operations(v, v.Planets) {
		line := option(v.Operation(o.Side, o.Op), v.Advice(o.Op), func() error {
			return d.inform(d.say("You have no {units} within reach of it."))
		})
		line.Badge = d.name(o.Side).Badge
		for reach := range v.HQ.Interceptions {
			if reach.Side == o.Side && reach.Op == o.Op.Mission.Op() {
				line.Value, line.Choose = Span{Text: "in reach", Tone: Good}, func() error { return d.intercept(reach) }
				if v.Tracked() {
					d.ownStrike(&line, reach)
				}
			}
		}
		p.add(line)
	}
	return d.ask(p)
}

// intercept asks from where and with what, and shows the odds before the player commits.
func (d *Dialogue) intercept(reach headquarters.Interception) error {
	v := d.Voice
	return d.askArea("Intercept from", reach.Areas, func(a board.Area) error {
		strike := &headquarters.Intercept{Side: reach.Side, Op: reach.Op, From: a}
		if reach.Units.Len() == 0 {
			return d.move(strike)
		}
		draft := d.draft(army{
			area: a, limit: v.Limit(a), attacker: combat.Player, invader: reach.Side,
			foes: reach.Units.DearestFirst(), units: *v.Garrison(a), stale: v.Stale(a),
		})
		return d.askArmy(names.Capital(v.Mission(reach.Op)), "intercept", draft, func(units board.Force) error {
			return d.play(strike, func(entries []narrate.Entry) error {
				known := !v.Unconfirmed() && units.Sorted() == v.Battle.Players().Sorted()
				switch {
				case !v.Battle.Open:
					return d.tell(entries)
				case units.Len() == 0 || known:
					return d.engaged(entries)
				}
				if err := d.check(&rules.Muster{Units: units}); err != nil {
					return errors.Join(d.engaged(entries), err)
				}
				return d.play(&rules.Muster{Units: units}, func([]narrate.Entry) error { return d.engaged(entries) })
			})
		})
	})
}
