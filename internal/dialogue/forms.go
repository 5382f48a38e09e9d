package dialogue

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/sim"
	"invader/rules"
	"invader/rules/combat"
)

func number(text string, low, high int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && low <= n && n <= high
}

func notANumber(text string, low, high int) error {
	return fmt.Errorf("%s is not a number from %d to %d", names.Quote(text), low, high)
}

func placesOf(areas board.Areas, paths board.Paths) (all []board.Place) {
	for a := range areas.All() {
		all = append(all, a.Place())
	}
	for p := range paths.All() {
		all = append(all, p.Place())
	}
	return all
}

// placePrompt asks for one of some places, planet by planet.
func placePrompt(t rules.Table, title string, among []board.Place, picked func(board.Place) error) Prompt {
	p := Prompt{Kind: Place, Title: title}
	slices.SortStableFunc(among, func(a, b board.Place) int { return int(t.Under(a)) - int(t.Under(b)) })
	for _, place := range among {
		label := narrate.Voice{Table: t}.Place(place)
		p.add(Option{ID: t.PlaceID(place), Label: label, Place: place, Choose: func() error { return picked(place) }})
	}
	return p
}

func areaPrompt(t rules.Table, title string, areas board.Areas, picked func(board.Area) error) Prompt {
	return placePrompt(t, title, placesOf(areas, 0), func(place board.Place) error {
		a, _ := place.Area()
		return picked(a)
	})
}

func (d *Dialogue) askArea(title string, areas board.Areas, picked func(board.Area) error) error {
	if areas == 0 {
		return d.inform(d.say("There is no {area} for that now."))
	}
	return d.ask(areaPrompt(d.Voice.Table, title, areas, picked))
}

// askRefuge asks where the player's units go. The default is to name no area.
func (d *Dialogue) askRefuge(line string, nowhere Option, picked func(board.Place) error) error {
	p := placePrompt(d.Voice.Table, "Where do you retreat?", placesOf(d.Voice.Refuges(), 0), picked)
	nowhere.ID, nowhere.Choose = "nowhere", func() error { return picked(board.Nowhere) }
	p.Line, p.Options = d.say(line), slices.Insert(p.Options, 0, nowhere)
	return d.ask(p)
}

// kinds is each kind of unit in a force once, the dearest first.
func kinds(force board.Force) []board.Unit {
	force = force.DearestFirst()
	return slices.Compact(force.Units())
}

// counter counts one kind of unit into a force. Choosing it adds one, and past the most goes back to none.
func (d *Dialogue) counter(force *board.Force, u board.Unit, most int) Option {
	n := force.Count(u)
	o := Option{Label: d.Voice.Units[u].Title, Value: faint("·")}
	if n > 0 {
		o.Value = strong(fmt.Sprint(n))
	}
	o.Adjust = func(by int) error {
		if by < 0 {
			force.Remove(u)
		} else if n < most {
			force.Push(u)
		}
		return nil
	}
	o.Choose = func() error {
		if n >= most {
			for range n {
				force.Remove(u)
			}
		}
		return o.Adjust(1)
	}
	return o
}

// forcePrompt fills a force with up to limit of some kinds of unit.
func (d *Dialogue) forcePrompt(title string, force *board.Force, kinds []board.Unit, limit int) Prompt {
	p := Prompt{Kind: Force, Title: title}
	p.Message = message(d.say("%d of at most %s.", force.Len(), d.Voice.Words.Count(limit, "unit")))
	for _, u := range kinds {
		p.add(d.counter(force, u, min(limit, board.MaxForce)-force.Len()+force.Count(u)))
	}
	p.offer(Clear, "clear", "clear", func() error {
		*force = board.Force{}
		return nil
	})
	return p
}

// admitted is a side's kinds of unit that may enter an area.
func (d *Dialogue) admitted(side board.Side, a board.Area) []board.Unit {
	barred := func(u board.Unit) bool { return !d.Voice.Admits(a, u) }
	return slices.DeleteFunc(slices.Clone(d.Voice.Faction(side).Units), barred)
}

// army is a draft of the player's units for a battle.
type army struct {
	area     board.Area
	limit    int
	attacker combat.Camp
	invader  board.Side
	foes     board.Force
	units    board.Force
	offered  board.Force // as the draft began, if the player has yet to vouch for that
	stale    bool        // the offer is an old list of the area, on which no odds may rest
}

// draft starts an army from a list, or with none from the survivors of the last battle.
func (d *Dialogue) draft(a army) *army {
	if a.units.Len() == 0 {
		a.units = d.Voice.LikelyArmy(a.area, a.limit)
		a.offered = a.units
	} else if a.stale {
		a.offered = a.units
	}
	return &a
}

// armyPrompt lists the player's units for a battle, with the odds as they change.
func (d *Dialogue) armyPrompt(title string, a *army) Prompt {
	v := d.Voice
	p := d.forcePrompt(title, &a.units, d.admitted(board.Player, a.area), a.limit)
	p.Message = message(d.say("Against %s. ", v.Group(&a.foes)))
	if barred := v.Barred(a.area); barred != "" && a.attacker == combat.Player {
		p.Message = slices.Insert(p.Message, 0, Span{Text: barred + " ", Tone: Bad})
	}
	switch {
	case a.units.Len() == 0:
		p.Message = append(p.Message, faint(d.say("List your {units} to see the odds.")))
	case a.stale && a.units == a.offered:
		p.Message = append(p.Message, strong("You last listed these. Are they still there?"))
	default:
		fight := combat.Fight{Aid: v.Aid(a.area), Boosts: v.Boosts(a.invader)}
		fight.Begin(&a.foes, &a.units)
		v.Combat.Pair(&fight)
		p.Message = append(p.Message, d.oddsOf(&fight, a.attacker)...)
		if a.units == a.offered {
			p.Message = append(p.Message, faint(" As last time; `clear` clears."))
		}
	}
	return p
}

// askArmy has an army open a battle, with its units as listed or with none listed.
func (d *Dialogue) askArmy(title, verb string, a *army, open func(board.Force) error) error {
	return d.Ask(func() Prompt {
		p := d.armyPrompt(title, a)
		p.Accept = accept(verb, func() error { return open(a.units) })
		unlisted := Action{Other, verb + " unlisted", verb + " unlisted", func() error { return open(board.Force{}) }}
		p.Actions = slices.Insert(p.Actions, 0, unlisted)
		return p
	})
}

// lastOdds is those of the last fight that was weighed.
type lastOdds struct {
	fight    combat.Fight
	attacker combat.Camp
	odds     combat.Odds
}

func (d *Dialogue) oddsOf(fight *combat.Fight, attacker combat.Camp) []Span {
	if d.odds.fight != *fight || d.odds.attacker != attacker {
		supposed := *d.Voice.Position
		supposed.Battle.Fight, supposed.Battle.Attacker = *fight, attacker
		d.odds = lastOdds{*fight, attacker, estimate.Battle(rules.Table{Book: d.Voice.Book, Position: &supposed})}
	}
	return oddsText(d.odds.odds)
}

func oddsText(odds combat.Odds) []Span {
	losses := odds.Losses
	return []Span{
		strong(chance(odds.Win) + " to win"),
		plain(fmt.Sprintf("; you lose %.1f and kill %.1f on average.", losses[combat.Player], losses[combat.Invader])),
	}
}

// chance is an exact probability, rid of the error that adding fractions leaves.
func chance(p float64) string { return sim.Percent(math.Round(p*1e9) / 1e9) }
