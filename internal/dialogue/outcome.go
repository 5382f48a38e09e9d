package dialogue

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/combat"
)

// settle asks how the open battle is to be settled, after some steps, and offers the last way first.
// By lines, each of the battle's own questions takes the other ways.
func (d *Dialogue) settle(steps []narrate.Entry) error {
	v, b := d.Voice, &d.Voice.Battle
	if b.Fight.Fought > 0 || d.style.Lines || d.OnScreen() {
		if d.OnScreen() && v.Undefended() {
			return d.report(rules.Outcome{})
		}
		return d.fightHere()
	}
	way := func(usual int, do func() error) func() error {
		return func() error {
			d.memory.settled = usual
			return do()
		}
	}
	p := Prompt{Title: "Battle for " + v.ShortArea(b.Area), Default: d.memory.settled}
	if !v.Forfeit() {
		p.add(option("Fight it here", "The program settles it, with any cards that you play.", way(0, d.fightHere)))
		p.add(option("I won on the table", "", way(1, func() error { return d.askLosses(true) })))
		p.add(option("I lost on the table", "", way(1, func() error { return d.askLosses(false) })))
	}
	verb := "defends"
	if b.Attacker == combat.Invader {
		verb = "{attacks}"
	}
	if b.Attacker == combat.Invader && (!v.Tracked() || v.Undefended()) { // in the tracked seat, the program knows
		p.add(option("It was undefended", "", func() error { return d.report(rules.Outcome{}) }))
	}
	if v.Undefended() {
		p.Default = len(p.Options) - 1
	}
	p.Message = []Span{d.name(b.Side), plain(d.say(" "+verb+" with %s.", v.Group(b.Invaders())))}
	p.Rows = v.BattleRows()
	d.offerRows(&p)
	for _, step := range steps {
		p.Message = append(p.Message, Span{Text: " ", Tone: Break}, strong(step.Text))
	}
	return d.ask(p)
}

// listed is the player's units in the open battle, as far as they are known. A stale list is not.
func (d *Dialogue) listed() board.Force {
	if d.Voice.Unconfirmed() {
		return board.Force{}
	}
	return *d.Voice.Battle.Players()
}

// askLosses takes the losses of a battle that was fought on the table.
func (d *Dialogue) askLosses(won bool) error {
	theirs, mine := &d.Voice.Battle.Fight.Teams[combat.Invader], &d.Voice.Battle.Fight.Teams[combat.Player]
	outcome := &rules.Outcome{Won: won, Dead: theirs.Force(theirs.Dead), Lost: mine.Force(mine.Dead)}
	if _, err := outcome.Teams(d.Voice.Table); err != nil {
		return err
	}
	listed := d.listed()
	retreat := func() error { return d.askRetreat(*outcome) }
	switch {
	case d.Voice.Forfeit():
		return d.report(*outcome)
	case listed.Len() == 0:
		return d.askDead(outcome, retreat, combat.Invader)
	case d.style.Lines:
		return d.askDead(outcome, func() error { return d.askDead(outcome, retreat, combat.Player) }, combat.Invader)
	}
	return d.askDead(outcome, retreat, combat.Invader, combat.Player)
}

// askDead asks which units of some camps died. A typed line is for the first of them.
func (d *Dialogue) askDead(outcome *rules.Outcome, then func() error, camps ...combat.Camp) error {
	v, b := d.Voice, &d.Voice.Battle
	losses := [...]*board.Force{combat.Invader: &outcome.Dead, combat.Player: &outcome.Lost}
	line := d.say("Which of %s {units} died? It had %s.", v.Whose(b.Side), v.Group(b.Invaders()))
	if camps[0] == combat.Player {
		line = "Which of yours died? You had " + v.Group(b.Players()) + "."
	}
	how := " List them, or type all. Enter for none."
	if team := &b.Fight.Teams[camps[0]]; team.Dead != 0 {
		how = " So far that is " + v.Group(new(team.Force(team.Dead))) +
			". List them with any others, or type all. Enter for no more."
	}
	return d.Ask(func() Prompt {
		p := Prompt{
			Kind: Force, Title: "Who died?", Message: message(d.say("Choose {a unit} once for each that died.")),
			Accept: accept("done", then), Line: line + how,
		}
		for _, c := range camps {
			units := b.Fight.Teams[c].Units
			for _, u := range kinds(units) {
				o := d.counter(losses[c], u, units.Count(u))
				o.Badge, o.Value.Text = d.name(b.SideOf(c)).Badge, fmt.Sprint(o.Value.Text, " of ", units.Count(u))
				p.add(o)
			}
		}
		p.offer(Other, "all of theirs", "all of theirs", func() error {
			outcome.Dead = *b.Invaders()
			return nil
		})
		p.read = func(answer notation.Line) (err error) {
			*losses[camps[0]], err = d.readLosses(answer, camps[0])
			if err == nil {
				err = d.check(outcome)
			}
			if err != nil {
				return err
			}
			return then()
		}
		return p
	})
}

func (d *Dialogue) readLosses(answer notation.Line, c combat.Camp) (board.Force, error) {
	switch answer.String() {
	case "none":
		return board.Force{}, nil
	case "all":
		return d.Voice.Battle.Fight.Teams[c].Units, nil
	}
	if answer.Options != nil {
		return board.Force{}, Unknown{Line: answer}
	}
	key := [...]string{combat.Invader: "dead", combat.Player: "lost"}[c]
	typed, err := d.parse(words("battle", "lost").With(key, d.ids(answer).Words...))
	if err != nil {
		return board.Force{}, err
	}
	outcome := typed.Move.(*rules.Outcome)
	return [...]board.Force{combat.Invader: outcome.Dead, combat.Player: outcome.Lost}[c], nil
}

// askRetreat asks where the player's survivors went, if any had to leave.
func (d *Dialogue) askRetreat(outcome rules.Outcome) error {
	v, listed := d.Voice, d.listed()
	teams, err := outcome.Teams(v.Table)
	if err != nil {
		return err
	}
	left := min(listed.Len(), teams[combat.Player].Standing().Len())
	picked := func(to board.Place) error {
		outcome.Retreat = to
		return d.report(outcome)
	}
	switch {
	case v.Battle.HoldsGround() || v.Undefended():
	case outcome.Won && left > v.Limit(v.Battle.Area), !outcome.Won && left > 0 && v.Tracked():
		return d.askBestRefuge(picked)
	case !outcome.Won && (left > 0 || listed.Len() == 0):
		nowhere := Option{Label: "nowhere", About: d.say("None of your {units} got away.")}
		return d.askRefuge("To which {area} did your {units} retreat? Enter if none did.", nowhere, picked)
	}
	return d.report(outcome)
}

func (d *Dialogue) askBestRefuge(picked func(board.Place) error) error {
	const about = "The program finds the {area} that takes most of them."
	best := Option{Label: "the best", About: d.say(about)}
	line := "You have {units} that must retreat. To which {area}? Enter leaves it to me."
	if d.Voice.Tracked() && d.Fight != nil && d.Voice.Pending() == rules.WhereToGo {
		best.Label, best.About = d.Voice.ShortArea(d.usualFlight().to), d.usualRetreat()
		among := names.Or(names.Each(d.Voice.Refuges().All(), d.Voice.ShortArea))
		line = "You have {units} that must retreat. To " + among + "? Enter for " + best.Label + "."
	}
	return d.askRefuge(line, best, picked)
}

// report closes the battle as the player says. No unit of a stale list is sent anywhere:
// the refuge is only marked as theirs, as it is for unlisted units.
func (d *Dialogue) report(outcome rules.Outcome) error {
	outcome.Dead, outcome.Lost = outcome.Dead.Sorted(), outcome.Lost.Sorted()
	refuge, retreats := outcome.Retreat.Area()
	if !retreats || !d.Voice.Unconfirmed() {
		return d.move(&outcome)
	}
	outcome.Retreat = board.Nowhere
	mark := &notation.Set{Fact: &notation.AreaFact{Area: refuge, Side: board.Player}}
	return d.play(mark, func([]narrate.Entry) error { return d.move(&outcome) })
}
