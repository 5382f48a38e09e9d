package dialogue

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/headquarters"
)

// aim points a move at the proposal's first area, or else at the first that is not the player's.
func (o *order) aim() {
	areas := o.d.Voice.Worlds[o.Planet].Areas
	o.to = areas.First()
	if others := areas &^ o.d.Voice.Garrisons(board.Player); others != 0 {
		o.to = others.First()
	}
	for _, part := range slices.Backward(o.proposal) {
		if march, ok := part.(*rules.March); ok {
			o.to = march.To
		}
	}
}

// marches fills in the form of a move: the planet's areas, and who goes to the one that is chosen.
func (o *order) marches(p *Prompt) (lines int) {
	d, v := o.d, o.d.Voice
	var goals, units []Option
	for a := range v.Worlds[o.Planet].Areas.All() {
		goals = append(goals, o.goalLine(a))
	}
	for _, march := range o.marchers() {
		units = append(units, o.marchLine(march))
	}
	if base, based := v.BaseOn(o.Planet, board.Player); based && v.Worked() && v.Kit().MovesBase {
		units = append(units, o.baseLine(base))
	}
	all := Option{ID: "all", Label: "All that can go", Mark: "z", Choose: o.sendAll}
	p.Options = slices.Concat(mark(goals, digitMarks), mark(units, letterMarks), []Option{all})
	p.Message = []Span{faint(d.say("Choose {a area}, and who goes there.") + o.stranded())}
	if t := o.drafted(); t.Points(t.Scoring()) != v.Points(v.Scoring()) {
		const score = "You would score %s a round, not %d."
		p.Message = message(d.say(score, v.Words.Count(t.Points(t.Scoring()), "point"), v.Points(v.Scoring())))
	}
	if o.drafted().Order.Assault != board.Nowhere {
		if o.odds == nil {
			o.odds = d.chances(&o.WholeOrder)
		}
		p.Message = slices.Clip(o.odds)
	}
	if d.style.Lines {
		p.Message = append(p.Message, plain(" The next go to "+v.ShortArea(o.to)+"."))
	}
	return len(p.Options)
}

// stranded says why some of the player's units are not listed, or is "".
func (o *order) stranded() string {
	v := o.d.Voice
	var planets []string
	for a := range (v.Garrisons(board.Player) &^ v.Sources(o.Planet)).All() {
		planets = append(planets, v.Tile(v.PlanetOf(a)).Title)
	}
	if planets == nil {
		return ""
	}
	return " Yours on " + names.And(slices.Compact(planets)) + " are out of reach (P8)."
}

func (o *order) goalLine(a board.Area) Option {
	v := o.d.Voice
	line := Option{Label: "To " + v.ShortArea(a), Place: a.Place(), Choose: func() error {
		o.to = a
		return nil
	}}
	if v.Invaded().Has(a) {
		line.Label = o.d.say("{Attack} %s", v.ShortArea(a))
	}
	if n := o.count(isMarch(func(m rules.March) bool { return m.To == a })); n > 0 {
		line.Value = plain(fmt.Sprintf("+%d", n))
	}
	if o.d.style.Lines {
		line.About = v.LookAtArea(a)
	} else if a == o.to {
		line.Value = Span{Text: cmp.Or(line.Value.Text, "here"), Tone: Yes}
	}
	return line
}

// marchers is a march to the chosen area for each kind of unit in each area within reach.
func (o *order) marchers() (all []rules.March) {
	v := o.d.Voice
	for from := range v.Sources(o.Planet).All() {
		for _, u := range kinds(*v.Garrison(from)) {
			all = append(all, rules.March{Unit: u, From: from, To: o.to})
		}
	}
	return all
}

func isMarch(test func(rules.March) bool) partTest {
	return func(part rules.Part) bool {
		march, ok := part.(*rules.March)
		return ok && test(*march)
	}
}

// left counts the units of a march's kind that have yet to be sent from its area.
func (o *order) left(m rules.March) int {
	sent := o.count(isMarch(func(other rules.March) bool { return other.Unit == m.Unit && other.From == m.From }))
	return o.d.Voice.Garrison(m.From).Count(m.Unit) - sent
}

// barMarch is why one more unit cannot go, or "". With trade, it may enter a full area from another on the planet.
func (o *order) barMarch(m rules.March, trade bool) rules.Reason {
	v := o.d.Voice
	if o.left(m) == 0 {
		return rules.NotThere
	}
	t := o.drafted()
	t.Order.Step = rules.AnyTime
	t.Order.Loose = trade && t.Room(m.To) == 0 && v.Room(m.From) == 0 && v.Room(m.To) == 0 &&
		v.PlanetOf(m.From) == o.Planet
	return m.Bar(t)
}

func (o *order) marchLine(m rules.March) Option {
	v := o.d.Voice
	these := isMarch(func(other rules.March) bool { return other == m })
	n := o.count(these)
	line := Option{Label: v.Units[m.Unit].Title + ", " + v.ShortArea(m.From)}
	switch line.Value = faint(fmt.Sprint(n, "/", n+o.left(m))); {
	case o.d.style.Lines:
		line.Value.Text = fmt.Sprint(o.left(m), " there")
	case n > 0:
		line.Value.Tone = Yes
	case o.left(m) == 0:
		line.Value.Text = "sent"
	}
	reason := o.barMarch(m, true)
	if reason == rules.MayNotEnter {
		line.About = o.d.say("It takes only {fliers}.")
		if v.Units[m.Unit].Moves == board.Flying {
			line.About = o.d.say("It takes no {fliers}.")
		}
	}
	return o.tally(line, these, o.with(&m), reason)
}

func (o *order) baseLine(base board.Area) Option {
	these := func(part rules.Part) bool {
		_, moves := part.(*rules.MoveBase)
		return moves
	}
	line := Option{Label: o.d.say("Your {base}, %s", o.d.Voice.ShortArea(base))}
	if o.count(these) > 0 {
		line.Value = Span{Text: "moves", Tone: Yes}
	}
	more := o.with(&rules.MoveBase{From: base, To: o.to})
	return o.tally(line, these, more, o.reason(more))
}

// sendAll sends as many as the chosen area takes, the dearest first.
func (o *order) sendAll() error {
	marchers, before := o.marchers(), len(o.Parts)
	slices.SortStableFunc(marchers, func(a, b rules.March) int { return int(b.Unit) - int(a.Unit) })
	for _, m := range marchers {
		for o.barMarch(m, false) == "" {
			if err := o.set(o.with(&m)); err != nil {
				return err
			}
		}
	}
	if len(o.Parts) == before {
		return o.d.refuse("no more can go to %s; choose another {area}", o.d.Voice.ShortArea(o.to))
	}
	return nil
}

// chances says how the battle that a move would open is likely to go, over the cards that the player may draw.
func (d *Dialogue) chances(m rules.Move) []Span {
	if odds, fought := estimate.Opening(&d.Game.Engine, m); fought {
		return oddsText(odds)
	}
	return message("No battle comes of it.")
}

// ownStrike has an operation's line intercept it from an area whose planet has a move order to spend, odds first.
func (d *Dialogue) ownStrike(line *Option, reach headquarters.Interception) {
	v, areas, reason := d.Voice, reach.Areas, rules.Reason("")
	for a := range reach.Areas.All() {
		if why := v.BarStrike(v.PlanetOf(a)); why != "" {
			reason = why
			areas.Remove(a)
		}
	}
	if v.Pending() != rules.WhichOrder || areas == 0 {
		line.Value = faint("needs a move")
	}
	line.Choose = func() error {
		switch {
		case v.Pending() != rules.WhichOrder:
			return d.refuse("it takes a move order on that {planet}; plan one, and intercept in its turn")
		case areas == 0:
			return d.refuse("it takes a move order, and %s; intercept when one is next there", v.Book.Explain(reason))
		}
		return d.askArea("Intercept from", areas, func(a board.Area) error {
			strike := &headquarters.Intercept{Side: reach.Side, Op: reach.Op, From: a}
			confirm := option("Intercept", d.say("It takes your move order on that {planet}."), d.gives(strike))
			title := "Intercept from " + v.ShortArea(a)
			return d.ask(Prompt{Title: title, Message: d.chances(strike), Options: []Option{confirm}})
		})
	}
}
